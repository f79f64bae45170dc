#pragma once

#include <chrono>
#include <string_view>

#include "base/out_of_memory.hpp"
#include "gridroute/trace.hpp"
#include "planner/plan.hpp"

namespace gridroute::planner {

/// Fills in a trace, if there is one.
class Tracer {
 public:
  static constexpr std::string_view tidying = "tidying";

  explicit Tracer(PlanTrace* trace = nullptr) : trace_(trace) {}

  void note(Needs needs) const {
    if (trace_ != nullptr) add(needs);
  }
  void note(const Plan& plan) const {
    if (trace_ != nullptr) add(plan);
  }

  /// Calls `task` as the stage `name`, which is also to blame if memory runs out. It has answered
  /// unless it gives an empty `std::optional`.
  template <class Task>
  auto time(std::string_view name, Task task) const {
    const Clock::time_point began = trace_ == nullptr ? Clock::time_point{} : Clock::now();
    auto result = allocating_for(name, task);
    if (trace_ == nullptr) return result;
    const std::chrono::duration<double> took = Clock::now() - began;
    bool answered = true;
    if constexpr (requires { result.has_value(); }) answered = result.has_value();
    add({name, 1, answered ? 1 : 0, took.count()});
    return result;
  }

  /// Adds the trace of another thread.
  void merge(const PlanTrace& other) const;

 private:
  using Clock = std::chrono::steady_clock;

  void add(Needs needs) const;
  void add(const Plan& plan) const;
  void add(std::string_view need) const;
  void add(const PlanTrace::Stage& stage) const;

  PlanTrace* trace_;
};

}  // namespace gridroute::planner
