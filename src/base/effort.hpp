#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>

#include "base/deadline.hpp"

namespace gridroute::base {

/// Each loop says what its turns are worth, in units of about a nanosecond on a recent processor.
/// Work is counted and never timed, so what is decided by it is the same on every run.
using Work = std::int64_t;
inline constexpr Work unlimited_work = std::numeric_limits<Work>::max() / 2;

/// Counts a loop's work against a budget, and now and then looks at the call's deadline.
class Effort {
 public:
  explicit Effort(Work budget = unlimited_work)
      : budget_(budget), next_look_(std::min(budget, between_looks)) {}

  /// False if the budget is spent. Throws `Stopped` if the deadline has passed.
  bool spend(Work work) {
    spent_ += work;
    if (spent_ <= next_look_) [[likely]]
      return true;
    check_deadline();
    next_look_ = std::min(budget_, spent_ + between_looks);
    return !exhausted();
  }

  Work spent() const { return spent_; }
  bool exhausted() const { return spent_ > budget_; }

  /// `less`, for a sort that may take long.
  template <class Less = std::less<>>
  auto comparing(Less less = {}) {
    return [this, less](const auto& a, const auto& b) {
      spend(4);
      return less(a, b);
    };
  }

 private:
  /// Short, since the system may take far longer to supply fresh memory than a loop says of itself.
  static constexpr Work between_looks = 25'000;

  Work budget_;
  Work next_look_;
  Work spent_ = 0;
};

}  // namespace gridroute::base
