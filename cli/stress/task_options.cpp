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

void TaskOptions::declare_sizes(Options& options) {
  options.value("--size", "N",
                "The size of the largest inputs; left out, the judge's limit, or 100",
                store(size_));
  options.value("--min-size", "N", "The size of the smallest; left out, 2, or for a generator 1",
                store(least_size_));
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

const judge::Problem* TaskOptions::problem() const try {
  return problem_ ? &judge::find_problem(*problem_) : nullptr;
} catch (const InputError& error) {
  if (!helpers_.generator) throw;
  reject(error.diagnostic(), ", or put quotes round a command of several words");
}

judge::Task TaskOptions::task() const {
  const judge::Problem* const known = problem();
  check_helpers();
  const judge::Task usual(known, helpers_);
  if ((size_ || least_size_) && !usual.has_sizes())
    reject(Code::bad_usage, size_ ? "--size" : "--min-size",
           " needs {size} in the generator's command");
  const int most = (known != nullptr ? known->sizes : judge::Task::own_sizes).most;
  judge::SizeRange range;
  if (least_size_) range.least = parse_size("--min-size", *least_size_, usual.least_size(), most);
  if (size_)
    range.largest = parse_size("--size", *size_, range.least.value_or(usual.least_size()), most);
  return judge::Task(known, helpers_, range);
}

}  // namespace gridroute::cli
