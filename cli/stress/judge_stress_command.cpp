// gridroute judge stress
#include "gridroute/parse.hpp"
#include "judge/judge_options.hpp"
#include "stress/stress_run.hpp"
#include "stress/task_options.hpp"

namespace gridroute::cli {
namespace {

class StressCommand final : public Command {
 public:
  void declare(Options& options) override {
    task_.declare_problem(options);
    options.rest("COMMAND", "After --, the solution and its arguments; run without a shell",
                 settings_.command);

    options.section("The cases");
    options.value("--cases", "N", "How many inputs to try; left out, 400",
                  [this](const std::string& text) {
                    settings_.cases = static_cast<int>(parse_integer(text, 1, 1'000'000'000));
                  });
    task_.declare_sizes(options);
    declare_seed(options, settings_.seed, 1'000'000'000);

    options.section("The solution's limits");
    options.value(
        "--time-limit", "S", "Seconds of processor time a case; left out, 2",
        [this](const std::string& text) { settings_.limits.seconds = parse_seconds(text, 0.001); });
    options.value("--memory-limit", "MB", "Resident memory; left out, 512",
                  [this](const std::string& text) {
                    settings_.limits.bytes = parse_integer(text, 1, 1'000'000) << 20;
                  });

    options.section("After a failure");
    options.value(
        "--shrink-time", "S", "Begin no try at shrinking after so long; left out, 5",
        [this](const std::string& text) { settings_.shrink_seconds = parse_seconds(text, 0); });
    options.value("--save", "FILE", "Write the failing input here", store(settings_.save));

    task_.declare_helpers(options);
  }

  Exit run() override { return StressRun(task_.task(), settings_).run(); }

 private:
  TaskOptions task_;
  StressSettings settings_;
};

}  // namespace

std::unique_ptr<Command> make_stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace gridroute::cli
