#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/path.hpp"
#include "planner/facade/grid_data.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// What a rule needs on this grid. Throws `InputError` if it makes no sense there.
Needs checked_needs(const IndexedGrid& grid, const Rule& rule);

/// A checked question about a grid, with its blocked ends set aside.
class Question {
 public:
  /// Throws `InputError` on a bad rule, or an end outside the grid. The arguments must outlive
  /// this.
  Question(const Grid::Data& grid, std::span<const Cell> starts, std::span<const Cell> goals,
           const Rule& rule);
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  const Grid::Data& grid() const { return grid_; }
  const Rule& rule() const { return rule_; }
  Needs needs() const { return needs_; }
  /// The ends as given.
  Ends given() const { return given_; }
  /// The ends that are free. Either list may be empty.
  Ends ends() const { return free_; }

  /// A free cell that is both a start and a goal, if there is one.
  std::optional<Cell> shared_end() const;

 private:
  const Grid::Data& grid_;
  const Rule& rule_;
  Needs needs_;
  Ends given_;
  std::vector<Cell> free_starts_;
  std::vector<Cell> free_goals_;
  Ends free_;
};

}  // namespace gridroute::planner
