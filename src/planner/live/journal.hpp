// The latest changes to a live grid, for its followers.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "planner/live/editor.hpp"

namespace gridroute::planner {

class Journal {
 public:
  /// How many windows it had been given at some moment.
  using Mark = std::int64_t;

  Mark mark() const { return mark_; }

  void add(const Change& change) {
    constexpr std::size_t most_kept = 1 << 14;
    for (const Window& window : change.windows) {
      if (latest_.size() == most_kept) latest_.pop_front();
      latest_.push_back(window);
      ++mark_;
    }
    if (change.eases) last_eased_ = mark_;
  }

  /// For an edit that failed part of the way.
  void add_unknown() {
    latest_.clear();
    ++mark_;
  }

  /// All of them as one; nothing if it no longer knows.
  std::optional<Change> since(Mark then) const {
    if (mark_ - then > std::ssize(latest_)) return std::nullopt;
    return Change{{latest_.end() - (mark_ - then), latest_.end()}, last_eased_ > then};
  }

 private:
  std::deque<Window> latest_;
  Mark mark_ = 0;
  Mark last_eased_ = 0;
};

}  // namespace gridroute::planner
