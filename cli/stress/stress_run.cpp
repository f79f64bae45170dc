#include "stress/stress_run.hpp"

#include <algorithm>
#include <chrono>

#include "gridroute/save.hpp"
#include "output/console.hpp"
#include "stress/judge_report.hpp"

namespace gridroute::cli {
namespace {

using judge::Interrupts;
using judge::Verdict;

/// Replaces the last line of a terminal.
void show_stress_status(std::string_view text) {
  if (is_terminal(Stream::error)) print_aside(concat("\r\x1b[K", text));
}

void announce(std::string_view text) {
  show_stress_status("");
  print(text);
  flush_output();
}

/// A checker that crashes, or that Python cannot find, exits as one does that refuses an answer.
void check_checker(const judge::Task& task, const judge::Trial& trial) {
  const std::string expected = trial.expected.value_or("");
  if (const auto objection = task.objection_to(expected, trial.input, expected))
    reject("the checker refuses the reference's own answer", objection->empty() ? "" : ": ",
           *objection);
}

/// The command that makes the input again.
std::string command_for(const judge::Task& task, const judge::Recipe& recipe) {
  if (const auto command = task.generator_command(recipe)) return printable(*command);
  return concat("gridroute judge generate ", task.problem()->name, " --family ",
                recipe.family->name, " --size ", recipe.size, " --seed ", recipe.seed);
}

}  // namespace

StressRun::StressRun(judge::Task task, StressSettings settings)
    : task_(std::move(task)), settings_(std::move(settings)) {
  // The kit's own problems have answers of a few bytes.
  if (task_.problem() == nullptr) settings_.limits.output_bytes = 64 << 20;
}

Exit StressRun::run() {
  // A file that cannot be written should be known before the work, not after.
  if (settings_.save) check_writable(*settings_.save);
  const Interrupts interrupts;
  judge::Usage most;
  for (int index = 0; index < settings_.cases; ++index) {
    const judge::Recipe recipe = task_.recipe_of(index, settings_.cases, settings_.seed);
    const std::string which = concat("case ", index + 1, " of ", settings_.cases);
    show_stress_status(which);
    std::optional<judge::Trial> trial = try_case(recipe, which);
    if (!trial || trial->verdict != Verdict::passed) {
      // Whoever reads the report may leave before its end, as `head` does.
      if (trial) save(*trial);
      announce(concat(trial ? name_of(trial->verdict) : "Interrupted", " on ", which, ": ",
                      command_for(task_, recipe), '\n'));
      if (!trial) return Exit::interrupted;
      report_failure(std::move(*trial), recipe);
      return Exit::not_found;
    }
    const judge::Usage used = trial->run.ending.usage;
    most = {std::max(most.seconds, used.seconds), std::max(most.bytes, used.bytes)};
  }
  report_success(most);
  return Exit::found;
}

std::optional<judge::Trial> StressRun::try_case(const judge::Recipe& recipe,
                                                std::string_view which) try {
  std::string input = task_.generate(recipe);
  if (inputs_seen_.size() < 2) inputs_seen_.insert(std::hash<std::string>()(input));
  std::optional<std::string> expected = answer_to(input, recipe);
  judge::Trial trial = judge::try_input(task_, solution(), std::move(input), std::move(expected));
  if (trial.verdict == Verdict::wrong_answer) check_checker(task_, trial);
  if (Interrupts::came()) return std::nullopt;
  return trial;
} catch (const InputError& error) {
  if (Interrupts::came()) return std::nullopt;
  show_stress_status("");
  if (error.diagnostic().code() == Code::system_failure) throw;
  reject(error.diagnostic(), " (on ", which, ": ", command_for(task_, recipe), ')');
}

/// A brute force cannot follow the sizes far. The larger cases still test the solution's speed.
std::optional<std::string> StressRun::answer_to(std::string_view input,
                                                const judge::Recipe& recipe) {
  std::optional<std::string> expected =
      size_past_reference_ ? std::nullopt : task_.answer_to(input);
  if (expected) return expected;
  if (recipe.size == task_.least_size()) {
    reject(
        "the reference ran out of time; make the inputs smaller, or give a longer "
        "--reference-time");
  }
  if (!size_past_reference_) size_past_reference_ = recipe.size;
  ++unchecked_cases_;
  return std::nullopt;
}

judge::Solution StressRun::solution() const {
  return [this](std::string_view input) {
    return judge::run_program(settings_.command, input, settings_.limits);
  };
}

/// The other failures are of a solution's speed or manners, which a small input would hide.
judge::Trial StressRun::shrunk(judge::Trial failure) const {
  if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::crash) return failure;
  if (!task_.can_shrink()) {
    announce("With a --validator, the input would be shrunk.\n");
    return failure;
  }
  show_stress_status("shrinking");
  const std::string first_input = failure.input;
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(settings_.shrink_seconds);
  bool late = false;
  failure = judge::shrink(task_, solution(), std::move(failure), [&] {
    late = std::chrono::steady_clock::now() >= deadline;
    return late || Interrupts::came();
  });
  save(failure);
  if (failure.input.size() < first_input.size()) {
    announce(concat("Shrunk from ", first_input.size(), " to ", failure.input.size(), " bytes.\n"));
  } else if (failure.input != first_input) {
    announce("Simplified, at the same size.\n");
  }
  if (late) announce("A longer --shrink-time may find a smaller input.\n");
  return failure;
}

void StressRun::save(const judge::Trial& failure) const {
  if (settings_.save) save_bytes(failure.input, *settings_.save);
}

void StressRun::report_failure(judge::Trial failure, const judge::Recipe& recipe) const {
  failure = shrunk(std::move(failure));
  announce(report_on(failure, task_.problem(), settings_.limits));
  if (failure.run.ending.breach != judge::Breach::time) return;
  if (!task_.has_sizes()) {
    announce("\nWith {size} in the generator's command, this would show how the time grows.\n");
  } else if (recipe.size > task_.least_size()) {
    show_stress_status("timing smaller inputs");
    announce(report_on(judge::timings_below(task_, solution(), recipe), settings_.limits));
  }
}

void StressRun::report_success(const judge::Usage& most) const {
  const std::string unchecked =
      unchecked_cases_ > 0 ? concat(", ", unchecked_cases_, " of them with no check of the answer")
                           : "";
  announce(concat("Passed ", counted(settings_.cases, "case"), unchecked, ", in at most ",
                  describe(most), " each.\n"));
  if (size_past_reference_)
    print(concat("The reference ran out of time at size ", *size_past_reference_, ".\n"));
  if (settings_.cases > 2 && inputs_seen_.size() == 1) {
    print("All the inputs were the same. Does the generator use its seed?\n");
  }
}

}  // namespace gridroute::cli
