#include "picture/grids/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "picture/grids/ramp.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/facade/tree_data.hpp"

namespace gridroute::picture {
namespace {

void check_scene(const GridScene& scene) {
  const Shape shape = scene.grid.shape();
  for (const Cell start : scene.starts) check_inside(shape, start, "start");
  for (const Cell goal : scene.goals) check_inside(shape, goal, "goal");
  for (const Cell stop : scene.rule.via) check_inside(shape, stop, "stop");
  for (const Cell cell : contested_cells(scene)) check_inside(shape, cell, "contested cell");
  for (const Route& route : scene.routes) {
    for (const Cell cell : route.waypoints) check_inside(shape, cell, "waypoint");
  }
  if (scene.field && (scene.field->shape != shape ||
                      std::cmp_not_equal(scene.field->costs.size(), shape.area()))) {
    reject(Code::shape_mismatch, "the field is ", fact("shape", scene.field->shape),
           " cells, but the grid is ", fact("expected", shape));
  }
  if (scene.field && !scene.field->nearest.empty() &&
      scene.field->nearest.size() != scene.field->costs.size())
    reject(Code::shape_mismatch, "the field's costs and nearest starts differ in size");
  if (scene.tree && scene.tree->data().grid.shape() != shape) {
    reject(Code::shape_mismatch, "the tree is of a grid of ",
           fact("shape", scene.tree->data().grid.shape()), " cells, but this one is ",
           fact("expected", shape));
  }
  if (!scene.explanation) return;
  for (const auto& cell : {scene.explanation->pinch, scene.explanation->nearest_free}) {
    if (cell) check_inside(shape, *cell, "explanation's cell");
  }
  for (const std::size_t zone : scene.explanation->blocking_zones) {
    if (zone >= scene.grid.zones().size()) {
      reject("the explanation names zone ", zone, ", which this grid does not have");
    }
  }
}

bool is_cropped(const GridScene& scene) {
  // A smaller grid fits any picture with room for each cell.
  constexpr int small_side = 100;
  constexpr int little = 16;
  const Shape shape = scene.grid.shape();
  return scene.crop.value_or(scene.tree && std::max(shape.rows, shape.cols) > small_side &&
                             scene.tree->window().shape.area() < shape.area() / little);
}

/// Of a corridor, only what its scale tells apart.
void include_field(Window& box, const Field& field, bool is_corridor) {
  const double most = is_corridor ? ramp_of_corridor(field).high : HUGE_VAL;
  Window::whole(field.shape).for_each_cell([&](Cell place) {
    const double cost = field.costs[field.shape.index_of(place)];
    if (std::isfinite(cost) && cost <= most) box.include(field.corner + (place - Cell{}));
  });
}

Window what_matters_in(const GridScene& scene) {
  Window box;
  const auto include = [&](std::span<const Cell> cells) {
    for (const Cell cell : cells) box.include(cell);
  };
  include(scene.starts);
  include(scene.goals);
  include(scene.rule.via);
  for (const Route& route : scene.routes) include(route.waypoints);
  include(contested_cells(scene));
  if (const auto& why = scene.explanation) {
    if (why->pinch) box.include(*why->pinch);
    if (why->nearest_free) box.include(*why->nearest_free);
  }
  if (const Field* const field = field_of(scene)) include_field(box, *field, scene.is_corridor);
  return box;
}

}  // namespace

GridScene with_wires_as_routes(GridScene scene) {
  scene.routes.clear();
  scene.names.clear();
  for (const Wire& wire : scene.wiring->wires) {
    scene.routes.push_back(wire.route);
    scene.names.push_back(wire.net.name);
    if (wire.route) continue;
    scene.starts.push_back(wire.net.start);
    scene.goals.push_back(wire.net.goal);
  }
  return scene;
}

std::vector<Cell> contested_cells(const GridScene& scene) {
  std::vector<Cell> cells;
  if (!scene.wiring) return cells;
  for (const Wire& wire : scene.wiring->wires) {
    if (wire.contested) cells.push_back(*wire.contested);
  }
  return cells;
}

const Field* field_of(const GridScene& scene) {
  if (scene.tree) return &scene.tree->field();
  return scene.field ? &*scene.field : nullptr;
}

bool is_flow(const GridScene& scene) {
  return scene.tree && scene.tree->data().travel == Travel::backwards;
}

bool wants_sketch(const GridScene& scene) {
  const IndexedGrid& grid = scene.grid.data();
  const bool large = is_vast(grid.shape) || grid.shape.area() > std::int64_t{1} << 28;
  return large && !grid.floor && !grid.costs && !grid.heights && grid.clearance == 0 &&
         field_of(scene) == nullptr;
}

Window view_of(const GridScene& scene) {
  check_scene(scene);
  const Shape shape = scene.grid.shape();
  const Window box = is_cropped(scene) && !wants_sketch(scene) ? what_matters_in(scene) : Window{};
  if (box.empty()) return Window::whole(shape);
  const int margin = std::max(box.shape().rows, box.shape().cols) / 16 + 2;
  Window view = box.grown(margin, shape);
  view.rows.first &= ~1;
  view.cols.first &= ~1;
  return view;
}

}  // namespace gridroute::picture
