#include "grid/grid_model.hpp"

#include <utility>

#include "base/layers.hpp"

namespace gridroute::grid {

void GridModel::check() const {
  check_shape(shape);
  if (frame) check_frame(*frame);
  if (frame && frame->is_in_degrees() && period().rows > 0) {
    reject(Code::bad_usage, "the map is in degrees, so its north and south edges do not meet; use ",
           setting(OptionName::wrap, "cols"));
  }
  if (costs && costs->shape() != shape) {
    reject(Code::shape_mismatch, "the costs are ", fact("shape", costs->shape()),
           " cells, but the map is ", fact("expected", shape));
  }
  if (heights && heights->shape() != shape) {
    reject(Code::shape_mismatch, "the elevation is ", fact("shape", heights->shape()),
           " cells, but the map is ", fact("expected", shape));
  }
}

const Frame& GridModel::known_frame() const {
  if (!frame) {
    reject(Code::needs_frame,
           "world units need a map with an origin and a resolution: a grid with a frame, such as a "
           "ROS map or an .asc raster");
  }
  return *frame;
}

std::span<const double> GridModel::turns() const {
  static constexpr std::array all{0.0, -360.0, 360.0};
  return std::span(all).first(known_frame().is_in_degrees() ? all.size() : 1);
}

void GridModel::set_frame(Frame other) {
  frame = std::move(other);
  check();
  spacing = Spacing::of(frame, shape);
}

BitGrid GridModel::passable_cells() const {
  BitGrid cells = floor ? floor->clone() : BitGrid::filled(shape);
  if (costs) cells.intersect(costs->passable());
  if (heights) cells.intersect(heights->passable());
  return cells;
}

BitGrid GridModel::inverted_floor() const {
  BitGrid cells = floor ? floor->clone() : BitGrid::filled(shape);
  cells.invert();
  if (unknown) cells.flip(*unknown);
  return cells;
}

void check_inside(Shape shape, Cell cell, std::string_view role) {
  if (shape.contains(cell)) return;
  const bool swapped = shape.contains({cell.col, cell.row});
  reject(Code::outside_grid, Diagnostic::Fact{"shape", shape}, "the ",
         fact("role", std::string(role)), ' ', fact("cell", cell),
         " is outside the grid, whose cells run from 0,0 to ", Cell{shape.rows - 1, shape.cols - 1},
         swapped ? "; it would be inside with its two numbers swapped: the row comes first" : "");
}

}  // namespace gridroute::grid
