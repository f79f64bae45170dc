#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/path.hpp"
#include "planner/rule_check.hpp"

namespace gridroute::planner {

/// The escape that a rule allows at each end.
Escape escape_of(const GridModel& grid, const Rule& rule);

/// A checked question about a grid, with its blocked ends set aside.
class Question {
 public:
  /// Throws `InputError` on a bad rule, or an end outside the grid. The arguments must outlive
  /// this.
  Question(const IndexedGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
           const Rule& rule);
  /// The same with this escape, in place of the rule's.
  Question(const IndexedGrid& grid, Ends given, const Rule& rule);
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  const IndexedGrid& grid() const { return grid_; }
  const Rule& rule() const { return rule_; }
  Needs needs() const { return needs_; }
  /// The ends as given.
  Ends given() const { return given_; }
  /// The ends that a route may use: the free ones, or with an escape those that are no wall. Either
  /// list may be empty.
  Ends ends() const { return free_; }

  /// The first stop that a route may not enter, if there is one.
  std::optional<std::size_t> blocked_stop() const;
  /// Whether an end or a stop is so blocked that no search is needed.
  bool is_blocked() const { return free_.starts.empty() || free_.goals.empty() || blocked_stop(); }

 private:
  const IndexedGrid& grid_;
  const Rule& rule_;
  Needs needs_;
  Ends given_;
  std::vector<Cell> free_starts_;
  std::vector<Cell> free_goals_;
  Ends free_;
};

}  // namespace gridroute::planner
