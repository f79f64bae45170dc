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
    Run run(*this, name);
    auto result = allocating_for(name, task);
    run.answered = true;
    if constexpr (requires { result.has_value(); }) run.answered = result.has_value();
    return result;
  }

  /// Adds the trace of another thread.
  void merge(const PlanTrace& other) const;

 private:
  using Clock = std::chrono::steady_clock;

  /// Notes a stage when it ends, if only by an exception.
  class Run {
   public:
    Run(const Tracer& tracer, std::string_view name) : tracer_(tracer), name_(name) {
      if (tracer.trace_ == nullptr) return;
      // Then nothing is left to allocate at the end.
      tracer.add(PlanTrace::Stage{name});
      began_ = Clock::now();
    }
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run() {
      if (tracer_.trace_ == nullptr) return;
      const std::chrono::duration<double> took = Clock::now() - began_;
      tracer_.add({name_, 1, answered ? 1 : 0, took.count()});
    }

    bool answered = false;

   private:
    const Tracer& tracer_;
    std::string_view name_;
    Clock::time_point began_;
  };

  void add(Needs needs) const;
  void add(const Plan& plan) const;
  void add(std::string_view need) const;
  void add(const PlanTrace::Stage& stage) const;

  PlanTrace* trace_;
};

}  // namespace gridroute::planner
