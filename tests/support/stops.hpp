// Ends calls early by counting, so that no test depends on the clock.
#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include <gtest/gtest.h>

#include "gridroute/call.hpp"

namespace gridroute::test {

/// Asks for a stop once it has been asked so often.
struct Countdown {
  explicit Countdown(int looks) : left(std::make_shared<std::atomic<int>>(looks)) {}
  bool stop_requested() const { return --*left < 0; }

  std::shared_ptr<std::atomic<int>> left;
};

/// Stops a call at ever later looks until it ends by itself. `ask` says whether it did.
inline void stop_ever_later(const std::function<bool(const CallOptions&)>& ask) {
  int looks = 0;
  while (!ask({.stop = Countdown(looks)})) looks += 1 + looks / 2;
  EXPECT_GT(looks, 1) << "it never looked at its token on the way";
}

}  // namespace gridroute::test
