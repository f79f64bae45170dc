// gridroute judge stress
#include <algorithm>
#include <chrono>

#include "gridroute/parse.hpp"
#include "gridroute/save.hpp"
#include "judge/judge_options.hpp"
#include "output/console.hpp"
#include "stress/judge_report.hpp"

namespace gridroute::cli {
namespace {

using judge::Runner;
using judge::Verdict;

/// Replaces the last line of a terminal.
void show_stress_status(std::string_view text) {
  if (is_terminal(Stream::error)) print_aside(concat("\r\x1b[K", text));
}

double parse_seconds(std::string_view text, double least) {
  constexpr double day = 86'400;
  const double seconds = parse_number(text);
  if (seconds >= least && seconds <= day) return seconds;
  reject(quote(text), " is not a number of seconds from ", least, " to ", day);
}

class StressCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.rest("COMMAND", "After --, the solution and its arguments; run without a shell",
                 command_);
    options.value("--cases", "N", "How many inputs to try; left out, 400",
                  [this](const std::string& text) {
                    cases_ = static_cast<int>(parse_integer(text, 1, 1'000'000'000));
                  });
    options.value(
        "--time-limit", "S", "Seconds of processor time a case; left out, 2",
        [this](const std::string& text) { limits_.seconds = parse_seconds(text, 0.001); });
    options.value("--memory-limit", "MB", "Resident memory; left out, 512",
                  [this](const std::string& text) {
                    limits_.bytes = parse_integer(text, 1, 1'000'000) << 20;
                  });
    options.value("--shrink-time", "S", "The most seconds to spend on shrinking; left out, 5",
                  [this](const std::string& text) { shrink_seconds_ = parse_seconds(text, 0); });
    options.value("--save", "FILE", "Write the failing input here", store(save_));
    declare_seed(options, seed_, 1'000'000'000);
  }

  Exit run() override {
    // A file that cannot be written should be known before the work, not after.
    if (save_) check_writable(*save_);
    Runner runner(command_, limits_);
    const judge::Solution solution = [&](std::string_view input) { return runner.run(input); };
    judge::Usage most;
    for (int index = 0; index < cases_; ++index) {
      const judge::Recipe recipe = judge::stress_case(*problem_, index, cases_, seed_);
      const std::string which = concat("case ", index + 1, " of ", cases_);
      show_stress_status(which);
      judge::Trial trial = judge::try_input(*problem_, solution, recipe.generate());
      if (Runner::interrupted()) {
        announce(concat("Interrupted on ", which), recipe);
        return Exit::interrupted;
      }
      if (trial.verdict != Verdict::passed) {
        announce(concat(name_of(trial.verdict), " on ", which), recipe);
        report(shrunk(solution, std::move(trial)));
        return Exit::not_found;
      }
      const judge::Usage used = trial.run.ending.usage;
      most = {std::max(most.seconds, used.seconds), std::max(most.bytes, used.bytes)};
    }
    show_stress_status("");
    print(concat("Passed ", counted(cases_, "case"), ", in at most ", describe(most), " each.\n"));
    return Exit::found;
  }

 private:
  void announce(std::string_view news, const judge::Recipe& recipe) const {
    show_stress_status("");
    print(concat(news, ": gridroute judge generate ", problem_->name, " --family ",
                 recipe.family->name, " --size ", recipe.size, " --seed ", recipe.seed, '\n'));
    flush_output();
  }

  /// The other failures are of a solution's speed or manners, which a small input would hide.
  judge::Trial shrunk(const judge::Solution& solution, judge::Trial failure) const {
    if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::crash) {
      return failure;
    }
    show_stress_status("shrinking");
    const std::size_t bytes = failure.input.size();
    const auto deadline =
        std::chrono::steady_clock::now() + std::chrono::duration<double>(shrink_seconds_);
    bool late = false;
    failure = judge::shrink(*problem_, solution, std::move(failure), [&] {
      late = std::chrono::steady_clock::now() >= deadline;
      return late || Runner::interrupted();
    });
    show_stress_status("");
    if (failure.input.size() < bytes) {
      print(concat("Shrunk from ", bytes, " to ", failure.input.size(), " bytes.\n"));
    }
    if (late) print("A longer --shrink-time may find a smaller input.\n");
    return failure;
  }

  void report(const judge::Trial& failure) const {
    print(report_on(failure, *problem_, limits_));
    flush_output();
    if (save_) save_bytes(failure.input, *save_);
  }

  const judge::Problem* problem_ = nullptr;
  std::vector<std::string> command_;
  int cases_ = 400;
  judge::Limits limits_;
  double shrink_seconds_ = 5;
  std::optional<std::string> save_;
  std::uint64_t seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> make_stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace gridroute::cli
