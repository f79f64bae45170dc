// Shortest route with four or eight moves, by A* over a `CornerGraph` with landmarks. The index
// takes as long as a few dozen other searches to build, and then answers many times faster.
// Needs: no costs and no corner cutting.  Memory: 32 bytes a corner.
#pragma once

#include <vector>

#include "search/corners/landmarks.hpp"
#include "search/path.hpp"
#include "search/queues.hpp"

namespace gridroute {

/// What the threads of a batch share.
struct CornerIndex {
  CornerIndex(CornerGraph built, const Regions& regions)
      : graph(std::move(built)), bearings(take_bearings(graph, regions)) {}

  CornerGraph graph;
  std::vector<Bearings> bearings;
};

class CornerSearch {
 public:
  /// The ends lie in one region, and no route of at most one bend is the shortest across open
  /// ground.
  Path find(const CornerIndex& index, Cell start, Cell goal);

 private:
  static constexpr Corner no_corner = ~Corner{0};

  struct Label {
    double distance;
    /// A bound on the distance to the goal.
    double estimate;
    Corner parent;
    /// The label counts only in the search of this number.
    std::uint32_t search;
    /// `Link::way` of the last link.
    std::int8_t way;
    bool waiting;
    bool sees_goal;
  };

  void begin(const CornerIndex& index, Cell goal);
  Label& label_of(Corner corner);
  void offer(Corner parent, double distance, const Link& link);
  void settle(Corner corner);
  Path trace(Cell start) const;

  const CornerIndex* index_ = nullptr;
  Cell goal_;
  LandmarkBound bound_;
  /// The length of the best route so far, and its last corner.
  double shortest_ = 0;
  Corner last_ = no_corner;

  std::uint32_t search_ = 0;
  Buffer<Label> labels_;
  HeapQueue<Corner> queue_;
};

}  // namespace gridroute
