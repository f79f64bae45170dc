#include "grid/frames/placement.hpp"

#include "base/layers.hpp"

namespace gridroute::grid {

void check_frame(const Frame& frame) {
  for (const double side : {frame.resolution, frame.cell_height()}) {
    if (!(side > 0) || !std::isfinite(side))
      reject("the resolution must be a finite number above 0, not ", fact("value", side));
  }
  if (!std::isfinite(frame.origin.x) || !std::isfinite(frame.origin.y) ||
      !std::isfinite(frame.yaw)) {
    reject("the origin and the yaw must be finite numbers");
  }
}

Frame frame_of_window(Frame frame, Shape shape, Window window) {
  if (window.shape() == shape) return frame;
  frame.origin =
      Placement(frame, shape).position_of({window.rows.last + 0.5, window.cols.first - 0.5});
  frame.top_left.reset();
  return frame;
}

Placement::Placement(const Frame& frame, Shape shape)
    : origin_(frame.origin),
      width_(frame.resolution),
      height_(frame.cell_height()),
      cosine_(std::cos(frame.yaw)),
      sine_(std::sin(frame.yaw)),
      rows_(shape.rows) {}

Position Placement::position_of(Vertex place) const {
  const double right = (place.col + 0.5) * width_;
  const double up = (rows_ - place.row - 0.5) * height_;
  return {origin_.x + (cosine_ * right - sine_ * up), origin_.y + (sine_ * right + cosine_ * up)};
}

Vertex Placement::place_of(Position position) const {
  const double x = position.x - origin_.x;
  const double y = position.y - origin_.y;
  const double slack = rounding_slack(origin_size() + in_cells(x, y));
  return {rows_ - snapped((cosine_ * y - sine_ * x) / height_, slack) - 0.5,
          snapped((cosine_ * x + sine_ * y) / width_, slack) - 0.5};
}

Vertex Placement::centre_at(Position position) const {
  const Vertex place = place_of(position);
  return {std::ceil(place.row - 0.5), std::floor(place.col + 0.5)};
}

}  // namespace gridroute::grid
