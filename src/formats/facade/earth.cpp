// Frames as rasters give them, and ends in longitude and latitude.
#include "gridroute/earth.hpp"

#include <algorithm>
#include <cmath>

#include "formats/earth/crs.hpp"
#include "formats/text/text.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

const Crs& crs_for_lonlat(const Grid& grid) {
  return crs_of(grid, diagnose("longitudes and latitudes need a CRS"));
}

std::optional<Cell> cell_at_lonlat(const Grid& grid, Position lonlat) try {
  if (!(std::abs(lonlat.y) <= 90)) return std::nullopt;
  return grid.cell_at(from_lonlat(grid, {lonlat})[0]);
} catch (const InputError& error) {
  if (error.diagnostic().code() != Code::outside_grid) throw;
  return std::nullopt;
}

}  // namespace

Frame frame_of(const GeoTransform& transform, Shape shape, std::string_view crs) {
  const auto [x, x_by_col, x_by_row, y, y_by_col, y_by_row] = transform;
  const double width = std::hypot(x_by_col, y_by_col);
  const double height = std::hypot(x_by_row, y_by_row);
  Frame frame{.origin = {x + shape.rows * x_by_row, y + shape.rows * y_by_row},
              .resolution = width,
              .yaw = std::atan2(y_by_col, x_by_col) + 0.0,
              .top_left = Position{x, y}};
  if (height != width) frame.y_resolution = height;
  check_frame(frame);
  if (std::abs(x_by_col * x_by_row + y_by_col * y_by_row) > 1e-9 * width * height)
    reject("the transform is sheared, so the cells are no rectangles; warp it so that north is up");
  if (x_by_col * y_by_row - x_by_row * y_by_col > 0)
    reject("the transform has the rows run upwards; turn it over, and the rows with it");
  if (!crs.empty()) set_crs(frame, crs);
  return frame;
}

GeoTransform transform_of(const Frame& frame, Shape shape) {
  Position corner = Placement(frame, shape).position_of({-0.5, -0.5});
  const Position given = frame.top_left.value_or(corner);
  if (std::hypot(given.x - corner.x, given.y - corner.y) < 1e-6 * frame.cell_height())
    corner = given;
  const double cosine = std::cos(frame.yaw);
  const double sine = std::sin(frame.yaw);
  return {corner.x, cosine * frame.resolution, sine * frame.cell_height(),
          corner.y, sine * frame.resolution,   -cosine * frame.cell_height()};
}

std::vector<Position> from_lonlat(const Grid& grid, std::vector<Position> lonlat) {
  reproject(lonlat, lonlat_crs(), crs_for_lonlat(grid));
  return lonlat;
}

std::vector<Position> to_lonlat(const Grid& grid, std::vector<Position> positions) {
  reproject(positions, crs_for_lonlat(grid), lonlat_crs());
  return positions;
}

Cell end_cell_at_lonlat(const Grid& grid, Position lonlat, std::string_view role) {
  crs_for_lonlat(grid);
  if (const std::optional<Cell> cell = cell_at_lonlat(grid, lonlat)) return *cell;
  const Position middle =
      to_lonlat(grid, {grid.position_of({grid.shape().rows / 2, grid.shape().cols / 2})})[0];
  reject(Code::outside_grid, "the ", fact("role", std::string(role)), ' ', fact("position", lonlat),
         " is outside the map, whose middle is at longitude ", figures(middle.x), " and latitude ",
         figures(middle.y),
         cell_at_lonlat(grid, {lonlat.y, lonlat.x})
             ? "; it would be inside with its two numbers swapped: the longitude comes first"
             : "");
}

Cell Map::end_cell(std::array<double, 2> end, Units units, std::string_view role) const {
  return lonlat ? end_cell_at_lonlat(grid, {end[0], end[1]}, role)
                : grid.end_cell(end, units, role);
}

std::optional<Diagnostic> units_warning(const Grid& grid, Units units) {
  constexpr double noticeable = 1.01;
  const Spacing* const spacing = grid.data().spacing.get();
  if (units == Units::world || spacing == nullptr ||
      spacing->greatest_stretch() < noticeable * spacing->least_stretch())
    return std::nullopt;
  return diagnose(Code::wrong_units, "the map's cells are not square, but without ",
                  OptionName::world,
                  " each counts as 1 by 1, so a route may not be the best on the ground");
}

}  // namespace gridroute
