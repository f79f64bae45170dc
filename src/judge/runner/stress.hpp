// Tests a solution against the engine on generated inputs, and shrinks one that it fails on.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/problems/problem.hpp"
#include "judge/runner/runner.hpp"

namespace gridroute::judge {

enum class Verdict : std::uint8_t {
  passed,
  wrong_answer,
  crash,
  time_out,
  out_of_memory,
  output_flood,
  left_children,
};

/// An input, and what a solution made of it.
struct Trial {
  std::string input;
  std::string expected;
  Run run;
  Verdict verdict;
};

/// As a judge compares: white space at the end of a line or of the output does not count.
bool same_answer(std::string_view output, std::string_view expected);
Verdict verdict_on(const Run& run, std::string_view expected);

/// The recipe of case `index` out of `count`. The families take turns. Most cases are small, then
/// they grow fast, and the last of each family is as large as the judge allows.
Recipe stress_case(const Problem& problem, int index, int count, std::uint64_t seed);

/// Runs a solution on an input.
using Solution = std::function<Run(std::string_view input)>;

Trial try_input(const Problem& problem, const Solution& solution, std::string input);

/// The smallest valid input found that gets the same verdict as `failure`. It ends when no cut
/// helps any more, or as soon as `stop` says so.
Trial shrink(const Problem& problem, const Solution& solution, Trial failure,
             const std::function<bool()>& stop);

}  // namespace gridroute::judge
