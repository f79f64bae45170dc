#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/path.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

/// Rejects a rule that makes no sense on this grid.
void check_rule(const IndexedGrid& grid, const Rule& rule);

/// Whether the heading on which a route enters a cell matters under this rule.
inline bool concerns_bends(const Rule& rule) {
  return rule.minimize != Minimize::cost || rule.bend_cost > 0 || rule.leave || rule.arrive;
}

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
  /// The ends as given.
  Ends given() const { return given_; }
  /// The ends that are free. Either list may be empty.
  Ends ends() const { return free_; }

  /// A free cell that is both a start and a goal, if there is one.
  std::optional<Cell> shared_end() const;

 private:
  const Grid::Data& grid_;
  const Rule& rule_;
  Ends given_;
  std::vector<Cell> free_starts_;
  std::vector<Cell> free_goals_;
  Ends free_;
};

}  // namespace gridroute
