// gridroute judge ...
#include <array>
#include <limits>

#include "command.hpp"
#include "console.hpp"
#include "judge/problem.hpp"
#include "values.hpp"

namespace gridroute::cli {
namespace {

void declare_problem(Options& options, const judge::Problem*& problem) {
  options.value(
      "PROBLEM", "", "zones, climb or laser; or its Baekjoon number",
      [&problem](const std::string& name) { problem = &judge::find_problem(name); }, Times::once);
}

class SolveCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.value("FILE", "", "The input; left out, standard input", store(file_));
  }

  Exit run() override {
    print(problem_->solve(Source(file_)));
    return Exit::found;
  }

 private:
  const judge::Problem* problem_ = nullptr;
  std::string file_ = "-";
};

class GenerateCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.value("--family", "NAME", "The kind of input", store(family_), Times::once);
    options.value("--seed", "N", "The same seed gives the same bytes",
                  [this](const std::string& text) {
                    seed_ = parse_integer(text, 0, std::numeric_limits<std::int64_t>::max());
                  });
  }

  Exit run() override {
    judge::Random random(seed_);
    print(judge::find_family(*problem_, family_).generate(random));
    return Exit::found;
  }

 private:
  const judge::Problem* problem_ = nullptr;
  std::string family_;
  std::uint64_t seed_ = 1;
};

}  // namespace

std::span<const CommandEntry> judge_commands() {
  static constexpr std::array commands{
      CommandEntry{"judge", "Work on the three judge problems", "solve laser input.txt", nullptr},
      CommandEntry{"judge solve", "Print exactly what the judge expects", "zones < input.txt",
                   make_command<SolveCommand>},
      CommandEntry{"judge generate", "Print a random input", "zones --family sealed --seed 7",
                   make_command<GenerateCommand>},
  };
  return commands;
}

}  // namespace gridroute::cli
