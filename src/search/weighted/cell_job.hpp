// For the files of `CellSearch` alone.
#pragma once

#include <limits>
#include <optional>

#include "search/weighted/cell_search.hpp"

namespace gridroute::search {

struct CellSearch::Job {
  const IndexedGrid& grid;
  const Rule& rule;
  /// A field has no goals.
  Ends ends;
  Effort& effort;
  Travel travel = Travel::forwards;
  /// The search ends at this cost. Reaching the last goal that it awaits lowers it.
  double limit = search_limit(rule.max_cost / grid.cell_side(rule.units));
  bool awaits_each_goal = false;
  /// By how much of the best cost the search goes on past it.
  double overrun = 0;
  /// Whether the labels hold the step that led to each cell. Otherwise the costs show the way back.
  bool notes_steps = false;
  /// Only for a field.
  std::optional<Headway> headway{};

  std::size_t goals_reached = 0;
  std::optional<Cell> best_goal{};
  double best_cost = std::numeric_limits<double>::infinity();
};

}  // namespace gridroute::search
