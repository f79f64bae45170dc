// Lower bounds on what lies ahead of a journey: the way through the stops that are left, and the
// tail of its escape.
#pragma once

#include <optional>
#include <vector>

#include "search/general/step_graph.hpp"
#include "search/goals.hpp"
#include "search/journeys/fringe.hpp"

namespace gridroute::search {

class Outlook {
 public:
  /// Without goals, it knows nothing of what comes after the last stop. The arguments must outlive
  /// this.
  Outlook(const IndexedGrid& grid, const Rule& rule, const AnyModel& model,
          const Objective& objective, Ends ends);

  bool is_goal(Cell cell) const { return goals_.place_of(cell).has_value(); }

  /// After so many `stops`: to the next one or to a goal, and the cost from there on.
  Estimate to_next(std::size_t stops, Cell cell, Direction came) const {
    return stops < heuristics_.size() ? heuristics_[stops](cell, came) : Estimate{};
  }
  double after_next(std::size_t stops) const { return after_next_[stops]; }

  /// The least tail from a free cell, and from this cell; nothing if it would be too long.
  std::optional<Tally> least_tail() const { return least_tail_; }
  std::optional<Tally> least_tail_from(Cell cell) const;

 private:
  Goals goals_;
  std::vector<AnyModel::Heuristic> heuristics_;
  std::vector<double> after_next_;
  /// Back from the goals as far as the first free cell, unless one of them is free.
  std::optional<Fringe> tails_;
  std::optional<Tally> least_tail_ = Tally{};
};

}  // namespace gridroute::search
