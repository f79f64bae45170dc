#include "formats/earth/scale.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "grid/frames/placement.hpp"

namespace gridroute::formats {

std::optional<Diagnostic> doubt_of_scale(const Frame& frame, Shape shape) {
  if (!frame.crs || frame.is_in_degrees()) return std::nullopt;
  constexpr double step = 100;
  const auto [x, y] = Placement(frame, shape).position_of({shape.rows / 2.0, shape.cols / 2.0});
  std::array<Position, 3> ends{{{x, y}, {x + step, y}, {x, y + step}}};
  try {
    reproject(ends, *frame.crs, {});
  } catch (const InputError&) {
    // It is a plane of its own, as a building site's is.
    return std::nullopt;
  }
  const auto scale_towards = [&](Position end) {
    constexpr double radians = std::numbers::pi / 180;
    const auto sine_of_half = [](double degrees) { return std::sin(degrees * radians / 2); };
    const double across = std::sqrt(std::cos(ends[0].y * radians) * std::cos(end.y * radians));
    const double chord =
        2 * std::hypot(sine_of_half(end.y - ends[0].y), across * sine_of_half(end.x - ends[0].x));
    return step * frame.crs->metres / (chord * Ellipsoid{}.semi_major);
  };
  for (const double scale : {scale_towards(ends[1]), scale_towards(ends[2])}) {
    if (!std::isfinite(scale) || std::abs(scale - 1) <= 0.05) continue;
    return diagnose("in its projection, lengths are ", std::round(scale * 100) / 100,
                    " times those on the ground; for true lengths and grades, warp it to UTM or to "
                    "degrees");
  }
  return std::nullopt;
}

}  // namespace gridroute::formats
