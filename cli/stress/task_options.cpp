#include "stress/task_options.hpp"

#include "gridroute/parse.hpp"
#include "judge/judge_options.hpp"

namespace gridroute::cli {

double parse_seconds(std::string_view text, double least) {
  constexpr double day = 86'400;
  const double seconds = parse_number(text);
  if (seconds >= least && seconds <= day) return seconds;
  reject(quote(text), " is not a number of seconds from ", least, " to ", day);
}

void TaskOptions::declare_problem(Options& options) {
  options.value("PROBLEM", "", concat(problem_help, "; left out, a problem of your own"),
                store(problem_));
}

void TaskOptions::declare_size(Options& options) {
  options.value("--size", "N",
                "The size of the largest inputs; left out, the judge's limit, or 100",
                store(size_));
}

void TaskOptions::declare_helpers(Options& options) {
  options.section("A problem of your own (each CMD is run by sh)");
  options.value("--generator", "CMD",
                "Prints an input. {seed} and {size} in it are filled in, or else the seed is added "
                "as its last argument",
                store(helpers_.generator));
  options.value("--reference", "CMD", "Reads an input, and prints the right answer",
                store(helpers_.reference));
  options.value("--validator", "CMD",
                "Reads an input, and exits with 0 if it is valid; shrinking needs it",
                store(helpers_.validator));
  options.value(
      "--checker", "CMD",
      "For problems with several right answers. It gets the files of the input, the output "
      "and the reference's answer, and exits with 0 for right or 1 for wrong",
      store(helpers_.checker));
  options.value(
      "--reference-time", "S", "Seconds of processor time for the reference; left out, 10",
      [this](const std::string& text) { helpers_.reference_seconds = parse_seconds(text, 0.001); });
}

void TaskOptions::check_helpers() const {
  if (!problem_ && !(helpers_.generator && helpers_.reference)) {
    reject(Code::bad_usage, "name a PROBLEM, or give both --generator and --reference");
  }
  if (problem_ && (helpers_.reference || helpers_.validator || helpers_.checker)) {
    reject(Code::bad_usage,
           "--reference, --validator and --checker are for a problem of your own; leave out ",
           quote(*problem_));
  }
}

judge::Task TaskOptions::task() const {
  const judge::Problem* const problem = problem_ ? &judge::find_problem(*problem_) : nullptr;
  check_helpers();
  judge::Task usual(problem, helpers_);
  if (!size_) return usual;
  if (!usual.has_sizes()) reject(Code::bad_usage, "--size needs {size} in the generator's command");
  const int most = (problem != nullptr ? problem->sizes : judge::Task::own_sizes).most;
  return judge::Task(problem, helpers_, parse_size(*size_, usual.least_size(), most));
}

}  // namespace gridroute::cli
