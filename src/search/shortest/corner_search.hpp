// Shortest route with four or eight moves, by A* over a `CornerGraph` with landmarks. The index
// takes as long as a few dozen other searches to build, and then answers many times faster.
// Memory: 16 bytes a corner, and 16 for each that it meets.
#pragma once

#include <vector>

#include "base/queues/slot_queue.hpp"
#include "grid/path.hpp"
#include "index/corners/corner_index.hpp"
#include "index/corners/corner_view.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class CornerSearch {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::four_moves, Need::eight_moves, Need::least_cost};

  /// The ends lie in one region.
  Path find(const CornerIndex& index, Cell start, Cell goal);

 private:
  static constexpr Corner no_corner = ~Corner{0};

  struct Label {
    Distance distance = unreached;
    Corner parent = no_corner;
    /// `CornerLink::way` of the last link.
    std::int8_t way = 0;
    bool waiting = false;
    bool sees_goal = false;
  };

  void begin(const CornerIndex& index, Cell start, Cell goal);
  void offer(Corner parent, Distance distance, CornerLink link);
  void settle(Corner corner);
  Path trace();

  const CornerIndex* index_ = nullptr;
  Cell goal_;
  CornerEnds ends_;
  LandmarkBound bound_;
  /// The length of the best route so far, and its last corner.
  Distance shortest_ = 0;
  Corner last_ = no_corner;

  std::vector<Label> labels_;
  SlotQueue<Corner> queue_;
  std::vector<Corner> passed_;
};

}  // namespace gridroute::search
