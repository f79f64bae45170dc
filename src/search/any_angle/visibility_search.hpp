// The shortest line at any angle, by A* with landmarks on the visibility graph. Only the two ends
// scan the bitmap.
// Needs: no costs, and square cells.  Memory: 24 bytes a corner.
#pragma once

#include <vector>

#include "base/queues/slot_queue.hpp"
#include "index/visibility/scan.hpp"
#include "index/visibility/visibility_index.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class VisibilitySearch {
 public:
  static constexpr Needs supports = line_needs;

  /// The line, with every wall corner that it touches. It is for ends that are not in plain view of
  /// each other.
  PointPath find(const VisibilityIndex& index, const BitGrid& free, Cell start, Cell goal,
                 Effort& effort);

 private:
  static constexpr WallCorner none = ~WallCorner{0};

  struct Label {
    double length = HUGE_VAL;
    WallCorner parent = none;
    bool sees_goal = false;
  };

  void begin(const VisibilityIndex& index, const BitGrid& free, Cell goal);
  void offer(WallCorner parent, Sightline way);
  PointPath trace(Cell start) const;

  const VisibilityIndex* index_ = nullptr;
  GridPoint goal_;
  LandmarkBound bound_;
  double shortest_ = 0;
  SlotQueue<Sightline>::Key key_limit_ = 0;
  WallCorner last_ = none;

  ScanSpace space_;
  std::vector<Label> labels_;
  std::vector<WallCorner> touched_;
  SlotQueue<Sightline> queue_;
};

}  // namespace gridroute::search
