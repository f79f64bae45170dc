// Tries a solution on an input, and looks into a failure: for a smaller input, or for how its time
// grows.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner/runner.hpp"
#include "judge/stress/task.hpp"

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
  /// Without it, any answer passes.
  std::optional<std::string> expected;
  Run run;
  Verdict verdict;
  /// What the checker says of a wrong answer.
  std::string objection{};
};

/// Runs a solution on an input.
using Solution = std::function<Run(std::string_view input)>;

Trial try_input(const Task& task, const Solution& solution, std::string input,
                std::optional<std::string> expected);

/// The smallest valid input found that fails as `failure` does. It ends when no cut
/// helps any more, or as soon as `stop` says so.
Trial shrink(const Task& task, const Solution& solution, Trial failure,
             const std::function<bool()>& stop);

struct Timing {
  int size;
  /// Of the processor; nothing if the solution ran out of time.
  std::optional<double> seconds;
};

/// The solution's times on inputs like one that it ran out of time on. They go from the least size
/// up to the first that is too slow.
std::vector<Timing> timings_below(const Task& task, const Solution& solution, Recipe too_slow);

/// The power of the size by which the last times grow, if they are long enough to tell.
std::optional<double> growth_of(const std::vector<Timing>& timings);

}  // namespace gridroute::judge
