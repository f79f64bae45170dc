// How to watch a call, and how to end it early.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "gridroute/route.hpp"
#include "gridroute/trace.hpp"

namespace gridroute {

/// A `std::stop_token`, or anything else with its `stop_requested`. A call asks it many thousands
/// of times a second, and from each of its threads.
class StopToken {
 public:
  /// One that never asks for a stop.
  StopToken() = default;

  template <class Token>
    requires(!std::same_as<Token, StopToken>) && requires(const Token& token) {
      { token.stop_requested() } -> std::convertible_to<bool>;
    }
  StopToken(Token token)
      : requested_([token = std::move(token)] { return token.stop_requested(); }) {}

  bool stop_requested() const { return requested_ && requested_(); }

 private:
  std::function<bool()> requested_;
};

/// How far a long part of a call has come.
struct Progress {
  /// What is counted, for people: "queries", "landmarks" and so on.
  std::string_view what{};
  std::int64_t done = 0;
  std::int64_t total = 0;
};

/// How to run a call. If the call ends by itself, none of this changes its answer. If it is ended
/// early, the grid or the points stay as usable as before.
struct CallOptions {
  /// Where to note the plan, or null. No two calls may use a trace at once.
  PlanTrace* trace = nullptr;
  /// After so many seconds by the clock, the call ends with `Status::timed_out`.
  double timeout = std::numeric_limits<double>::infinity();
  /// When this asks for it, the call ends with `Status::stopped`.
  StopToken stop{};
  /// Hears, on the calling thread, how a preparation, a batch, a matrix or a large field gets on.
  /// May be empty.
  std::function<void(const Progress&)> progress{};

  /// These options for a later call of a job that began earlier, with the time that is left.
  CallOptions left_since(std::chrono::steady_clock::time_point began) const;
};

/// What a call throws when it is ended early, if its result has no status.
class Stopped : public std::runtime_error {
 public:
  explicit Stopped(Status status);

  /// `timed_out` or `stopped`.
  Status status() const { return status_; }

 private:
  Status status_;
};

}  // namespace gridroute
