#pragma once

#include <chrono>
#include <string_view>

#include "gridroute/trace.hpp"
#include "planner/plan.hpp"

namespace gridroute::planner {

/// Fills in a trace, if there is one.
class Tracer {
 public:
  static constexpr std::string_view tidying = "tidying";

  explicit Tracer(PlanTrace* trace = nullptr) : trace_(trace) {}

  void note(Needs needs, const Plan& plan) const {
    if (trace_ != nullptr) add(needs, plan);
  }

  /// Calls `work` as the stage `name`. It has answered unless it gives an empty `std::optional`.
  template <class Work>
  auto time(std::string_view name, Work work) const {
    const Clock::time_point began = trace_ == nullptr ? Clock::time_point{} : Clock::now();
    auto result = work();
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

  void add(Needs needs, const Plan& plan) const;
  void add(std::string_view need) const;
  void add(const PlanTrace::Stage& stage) const;

  PlanTrace* trace_;
};

}  // namespace gridroute::planner
