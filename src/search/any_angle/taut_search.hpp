// The shortest line at any angle, with no index. It is A* over wall corners, each of which scans
// the bitmap for those that a taut line may go on to. A cone that leads away from the goals waits
// in the queue like a corner, so open ground is scanned only as far as it matters. A cone that
// passes a corner to which a shorter way is known loses the rays that this way beats.
//
// Needs: no costs.  Memory: about 100 bytes for each corner that it meets, and each waiting cone.
#pragma once

#include <optional>

#include "base/queues/heap_queue.hpp"
#include "grid/ends.hpp"
#include "index/visibility/scan.hpp"
#include "search/any_angle/goal_centres.hpp"
#include "search/any_angle/point_table.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class TautSearch {
 public:
  static constexpr Needs supports = line_needs + any_ends + Needs{Need::spacing};

  /// No line longer than `limit` is looked for. The bitmap and the ends must outlive the search.
  void begin(const BitGrid& free, Ends ends, LineMetric metric, double limit);
  /// The line, with every wall corner that it touches; or nothing, if `effort` runs out first. The
  /// next call then goes on from there.
  std::optional<PointPath> resume(Effort& effort);

  /// The cells to whose centres a line of at most `limit` leads from one of `starts`.
  BitGrid reach(const BitGrid& free, std::span<const Cell> starts, LineMetric metric, double limit);

 private:
  using Number = std::uint32_t;
  static constexpr Number none = ~Number{0};

  /// Of a start or a wall corner.
  struct Label {
    GridPoint point;
    double length = HUGE_VAL;
    Number parent = none;
    bool waiting = true;
  };
  struct PausedCone {
    Cone cone;
    Offset quadrant;
    /// That of the apex when the scan began. Once the apex has a shorter one, the cone is stale.
    double length;
  };
  /// A point to scan from, and the cone to go on with, if it is not the first time.
  struct Task {
    Number label;
    Number cone;
  };
  class View;
  class GoalView;
  class ReachView;

  void restart(double limit);
  void push(double bound, Task task);
  void pause(double bound, Number label, const PausedCone& cone);
  template <class ViewType>
  void carry_out(Task task, ViewType view, Effort& effort);
  PointPath trace() const;

  LineMetric metric_;
  std::span<const Cell> starts_;
  GoalCentres goals_;
  /// The length of the shortest line if there were no walls.
  double straight_ = 0;
  double final_limit_ = 0;
  /// That of this try, or the length of the best line so far.
  double limit_ = 0;
  /// The label from which that line reaches its goal.
  Number last_ = none;
  Cell goal_;

  ScanSpace space_;
  PointTable<Label> labels_;
  List<PausedCone> cones_;
  /// The places in that list that are free again.
  List<Number> spare_cones_;
  /// Thousands of lines may lie within a hundredth of a cell of each other, so the order is exact.
  HeapQueue<Task> queue_;
};

}  // namespace gridroute::search
