// Puts a route together from its parts, with few bends. Whenever its last three legs form a step of
// a staircase, two of them change places if that is free, which joins the third to one of them.
// The route need not be a shortest one, and keeps its length.
#pragma once

#include <cstddef>
#include <vector>

#include "index/corners/corner_finder.hpp"

namespace gridroute::index {

class TidyPath {
 public:
  /// `finder` must outlive all use of this path.
  void begin(const CornerFinder& finder, Cell start);

  const Path& waypoints() const { return waypoints_; }

  /// Adds a straight leg, or nothing if the path ends there already. False if an earlier waypoint
  /// had to move.
  bool add_leg(Cell to);
  /// Adds a way to a cell that the end of the path reaches; or if `backwards`, which reaches that.
  void add_way(Cell to, bool backwards);
  /// The same along a link of the corner graph, which is found from its western end.
  void add_link(Cell to) { add_way(to, to.col < waypoints_.back().col); }
  /// Adds another tidy path, by its waypoints after the first, which is where this one ends.
  template <class Cells>
  void add_tidy(const Cells& cells) {
    // Once two in a row have moved nothing, the rest cannot.
    auto next = cells.begin();
    for (int calm = 0; calm < 2 && next != cells.end(); ++next)
      calm = add_leg(*next) ? calm + 1 : 0;
    waypoints_.insert(waypoints_.end(), next, cells.end());
  }

 private:
  Offset step_before(std::size_t waypoint) const {
    return step_towards(waypoints_[waypoint - 1], waypoints_[waypoint]);
  }
  bool ends_in_a_stair() const;
  bool flips(std::size_t bend);

  const CornerFinder* finder_ = nullptr;
  Path waypoints_;
  Path way_;
  std::vector<Cell> scratch_;
};

}  // namespace gridroute::index
