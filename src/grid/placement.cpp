#include "grid/placement.hpp"

#include "base/layers.hpp"

namespace gridroute::grid {

void check_frame(const Frame& frame) {
  if (!(frame.resolution > 0) || !std::isfinite(frame.resolution)) {
    reject("the resolution must be a finite number above 0, not ", fact("value", frame.resolution));
  }
  if (!std::isfinite(frame.origin.x) || !std::isfinite(frame.origin.y) ||
      !std::isfinite(frame.yaw)) {
    reject("the origin and the yaw must be finite numbers");
  }
}

Placement::Placement(const Frame& frame, Shape shape)
    : origin_(frame.origin),
      resolution_(frame.resolution),
      cosine_(std::cos(frame.yaw)),
      sine_(std::sin(frame.yaw)),
      rows_(shape.rows) {}

Position Placement::position_of(Vertex place) const {
  const double right = (place.col + 0.5) * resolution_;
  const double up = (rows_ - place.row - 0.5) * resolution_;
  return {origin_.x + (cosine_ * right - sine_ * up), origin_.y + (sine_ * right + cosine_ * up)};
}

Vertex Placement::place_of(Position position) const {
  const double x = position.x - origin_.x;
  const double y = position.y - origin_.y;
  const double slack = rounding_slack(origin_size() + (std::abs(x) + std::abs(y)) / resolution_);
  return {rows_ - snapped((cosine_ * y - sine_ * x) / resolution_, slack) - 0.5,
          snapped((cosine_ * x + sine_ * y) / resolution_, slack) - 0.5};
}

Vertex Placement::centre_at(Position position) const {
  const Vertex place = place_of(position);
  return {std::ceil(place.row - 0.5), std::floor(place.col + 0.5)};
}

}  // namespace gridroute::grid
