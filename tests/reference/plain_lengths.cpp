#include "reference/plain_lengths.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace gridroute::test {

double plain_length(const GridModel& grid, Vertex a, Vertex b) {
  const Frame& frame = *grid.frame;
  if (!frame.is_in_degrees())
    return std::hypot((a.row - b.row) * frame.cell_height(), (a.col - b.col) * frame.resolution);
  const auto [major, flattening] = *frame.crs->ellipsoid;
  const double minor = major * (1 - flattening);
  const auto in_space = [&](double row, double cols) {
    constexpr double radians = std::numbers::pi / 180;
    const double latitude = grid.placement().position_of({row, 0}).y * radians;
    const double longitude = cols * frame.resolution * radians;
    const double reduced = std::atan(minor / major * std::tan(latitude));
    return std::array{major * std::cos(reduced) * std::cos(longitude),
                      major * std::cos(reduced) * std::sin(longitude), minor * std::sin(reduced)};
  };
  const auto [x1, y1, z1] = in_space(a.row, 0);
  const auto [x2, y2, z2] = in_space(b.row, std::abs(a.col - b.col));
  const double diameter = 2 * (2 * major + minor) / 3;
  return diameter * std::asin(std::hypot(x1 - x2, y1 - y2, z1 - z2) / diameter);
}

}  // namespace gridroute::test
