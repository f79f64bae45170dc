// From the places that users give to cells, and back.
#include <cmath>

#include "base/layers.hpp"
#include "grid/lines/poses.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace planner;

namespace {

bool is_on_map(const GridModel& grid, Position position) {
  const auto [row, col] = grid.placement().centre_at(position);
  return row >= 0 && row < grid.shape.rows && col >= 0 && col < grid.shape.cols;
}

[[noreturn]] void reject_end(const GridModel& grid, std::array<double, 2> end,
                             std::string_view role) {
  const Diagnostic name = diagnose("the ", fact("role", std::string(role)), ' ', end[0], ',',
                                   end[1], Diagnostic::Fact{"position", Position{end[0], end[1]}});
  if (std::abs(end[0]) > max_side || std::abs(end[1]) > max_side) {
    reject(Code::outside_grid, name, " is outside the grid: no row or column is past ", max_side);
  }
  Diagnostic hint = diagnose("; X,Y needs a map with an origin and a resolution");
  if (grid.frame) {
    hint = is_on_map(grid, {end[0], end[1]})
               ? diagnose("; give ", OptionName::world, " for X,Y in the map's own units")
               : diagnose(", and as X,Y it is outside the map");
  }
  reject(Code::not_a_cell, name, " is no cell: ROW,COL are whole numbers", hint,
         about(OptionName::world));
}

}  // namespace

Cell Grid::cell_at(Position position) const {
  const Placement placement = data_->placement();
  for (const double turn : data_->turns()) {
    const Position turned{position.x + turn, position.y};
    if (!is_on_map(*data_, position) && is_on_map(*data_, turned)) position = turned;
  }
  if (!is_on_map(*data_, position)) {
    reject(Code::outside_grid, "the position ", fact("position", position),
           " is outside the map, whose corners are ",
           placement.position_of({shape().rows - 0.5, -0.5}), " and ",
           placement.position_of({-0.5, shape().cols - 0.5}),
           is_on_map(*data_, {position.y, position.x})
               ? "; it would be inside with its two numbers swapped: x comes first"
               : "");
  }
  const Vertex centre = placement.centre_at(position);
  return {static_cast<int>(centre.row), static_cast<int>(centre.col)};
}

Position Grid::position_of(Cell cell) const {
  return position_at({1.0 * cell.row, 1.0 * cell.col});
}

Position Grid::position_at(Vertex place) const { return data_->placement().position_of(place); }

std::vector<Pose> Grid::poses(const Route& route, double spacing, Units units) const {
  return poses_along(route, spacing, units == Units::world ? data_.get() : nullptr);
}

Cell Grid::end_cell(std::array<double, 2> end, Units units, std::string_view role) const {
  const Position position{end[0], end[1]};
  if (units == Units::world) {
    try {
      return cell_at(position);
    } catch (const InputError& error) {
      reject(error.diagnostic(), Diagnostic::Fact{"role", std::string(role)});
    }
  }
  const auto is_index = [](double number) {
    return std::abs(number) <= max_side && static_cast<int>(number) == number;
  };
  if (!is_index(end[0]) || !is_index(end[1])) reject_end(*data_, end, role);
  const Cell cell{static_cast<int>(end[0]), static_cast<int>(end[1])};
  try {
    check_inside(shape(), cell, role);
  } catch (const InputError& error) {
    if (!frame() || !is_on_map(*data_, position)) throw;
    reject(error.diagnostic(), "; as X,Y with ", OptionName::world, " it is inside");
  }
  return cell;
}

}  // namespace gridroute
