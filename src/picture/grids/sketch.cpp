#include "picture/grids/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "planner/facade/grid_data.hpp"

namespace gridroute::picture {
namespace {

/// Turns areas in cells into areas in blocks.
class AreaShrinker {
 public:
  explicit AreaShrinker(int shrink) : shrink_(shrink) {}

  Zone::Area operator()(const Diamond& area) const {
    return Diamond{place(area.row), place(area.col), area.radius / shrink_ + 1};
  }
  Zone::Area operator()(const Circle& area) const {
    return Circle{place(area.row), place(area.col),
                  area.radius / shrink_ + std::numbers::sqrt2 / 2};
  }
  Zone::Area operator()(const Square& area) const {
    const auto [row, col, radius] = area;
    return (*this)(Rect{row - radius, col - radius, row + radius, col + radius});
  }
  Zone::Area operator()(const Rect& area) const {
    return Rect{block(area.row1), block(area.col1), block(area.row2), block(area.col2)};
  }
  Zone::Area operator()(Polygon area) const {
    shrink_polygon(area);
    return area;
  }
  Zone::Area operator()(MultiPolygon area) const {
    for (Polygon& part : area.parts) shrink_polygon(part);
    return area;
  }
  Zone::Area operator()(const Mask& area) const { return area; }

 private:
  double place(double cells) const { return (cells + 0.5) / shrink_ - 0.5; }
  double block(double cells) const { return std::floor((cells + 0.5) / shrink_); }

  void shrink_polygon(Polygon& polygon) const {
    const auto shrink_ring = [this](Ring& ring) {
      for (Vertex& vertex : ring) vertex = {place(vertex.row), place(vertex.col)};
    };
    shrink_ring(polygon.outline);
    std::ranges::for_each(polygon.holes, shrink_ring);
  }

  int shrink_;
};

}  // namespace

Grid sketch_of(const Grid& grid, int shrink) {
  GridModel sketch{
      .shape = shrunk(grid.shape(), shrink), .zones = grid.zones(), .frame = grid.frame()};
  for (Zone& zone : sketch.zones) {
    if (zone.units == Units::cells) zone.area = std::visit(AreaShrinker(shrink), zone.area);
  }
  if (sketch.frame) {
    const double bottom = 1.0 * sketch.shape.rows * shrink - 0.5;
    sketch.frame->origin = grid.data().placement().position_of({bottom, -0.5});
    sketch.frame->y_resolution = sketch.frame->cell_height() * shrink;
    sketch.frame->resolution *= shrink;
  }
  return make_grid(std::move(sketch));
}

}  // namespace gridroute::picture
