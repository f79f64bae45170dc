// A scene of points, laid flat. The globe is drawn by longitude and latitude, true to scale at the
// middle latitude, and is cut open where that harms the picture least.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "gridroute/picture.hpp"
#include "picture/canvas/figure.hpp"

namespace gridroute::picture {

/// A rectangle of x and y, or of longitude and latitude.
struct Extent {
  double left;
  double right;
  double bottom;
  double top;

  void include(Spot place);
};

/// Which of `count` equal parts a share from 0 to 1 falls in.
inline int part_at(double share, int count) {
  return std::min(static_cast<int>(share * count), count - 1);
}

/// Its spots are shares of the part that is shown: 0 to 1 from the left, and 0 to 1 from the top.
class Chart {
 public:
  /// Shows all points if they are few, and otherwise the surroundings of the trip. Throws
  /// `InputError` if an end is not among the points.
  explicit Chart(const PointScene& scene);

  const Extent& extent() const { return extent_; }
  /// The width of the part that is shown, over its height.
  double aspect() const;

  /// None if `point` is not in view.
  std::optional<Spot> spot_of(Point point) const;
  /// The line of a hop: on the globe a great circle, in two pieces if it crosses the cut.
  std::vector<std::vector<Spot>> lines_of(Point from, Point to) const;
  /// The edges of the goals that are bounds.
  std::vector<std::vector<Spot>> bound_lines() const;

  /// The ends of the trip, and the scene's other ends that are no bounds.
  const std::vector<Stop>& starts() const { return starts_; }
  const std::vector<Stop>& goals() const { return goals_; }

 private:
  void add_ends(std::span<const Place> places, std::vector<Stop>& ends);
  std::vector<Point> course_of(Point from, Point to) const;
  /// The positions that must be in view.
  std::vector<Point> subject() const;
  void choose_cut(std::span<const Point> subject);
  void choose_extent(std::span<const Point> subject);
  /// Whether a coordinate (0 or 1) runs from left to right.
  bool runs_across(int axis) const { return (axis == 0) != globe_; }
  Spot flattened(Point point) const;
  Spot share_of(Spot place) const;
  /// How long a unit is from left to right, if it is 1 long from bottom to top.
  double squeeze() const;

  const PointScene& scene_;
  bool globe_;
  std::vector<Stop> starts_;
  std::vector<Stop> goals_;
  std::vector<Bound> bounds_;
  /// Longitudes are counted from here to 360 degrees further east.
  double cut_ = -180;
  Extent extent_{};
};

}  // namespace gridroute::picture
