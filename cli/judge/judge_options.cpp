#include "judge/judge_options.hpp"

#include "gridroute/parse.hpp"

namespace gridroute::cli {

void declare_problem(Options& options, const judge::Problem*& problem) {
  options.value(
      "PROBLEM", "", std::string(problem_help),
      [&problem](const std::string& name) { problem = &judge::find_problem(name); }, Times::once);
}

void declare_seed(Options& options, std::uint64_t& seed, std::int64_t most) {
  options.value("--seed", "N", "The same seed gives the same bytes; left out, 1",
                [&seed, most](const std::string& text) { seed = parse_integer(text, 0, most); });
}

int parse_size(const std::string& option, std::string_view text, int least, int most) try {
  return static_cast<int>(parse_integer(text, least, most));
} catch (const InputError& error) {
  reject(option_fact(option), option, ": ", error.diagnostic());
}

}  // namespace gridroute::cli
