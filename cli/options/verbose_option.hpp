#pragma once

#include <chrono>
#include <string_view>

#include "gridroute/grid.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --verbose, which prints the plan with the time of each stage.
class VerboseOption {
 public:
  void declare(Options& options);

  /// What to give the library, so that it notes its plan.
  CallOptions call() { return {.trace = wanted_ ? &trace_ : nullptr}; }

  /// Calls `task` as a stage of the command's own, before or after those of the plan.
  template <class Task>
  auto time(std::string_view name, Task task) {
    const auto began = std::chrono::steady_clock::now();
    auto result = task();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    trace_.stages.push_back({.name = name, .runs = 1, .answers = 1, .seconds = took.count()});
    return result;
  }

  /// Prints what has been noted, and the grid's indexes, if --verbose was given.
  void report(const Grid& grid) const;

 private:
  bool wanted_ = false;
  PlanTrace trace_;
};

}  // namespace gridroute::cli
