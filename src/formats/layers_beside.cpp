#include "formats/layers_beside.hpp"

#include <cmath>

#include "formats/load.hpp"
#include "grid/soft_costs/inflation.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

/// Whether two grids of one shape lie within half a cell of each other.
bool lie_together(const IndexedGrid& first, const IndexedGrid& second) {
  const auto agree_at = [&](Vertex place) {
    const Position one = first.placement().position_of(place);
    const Position other = second.placement().position_of(place);
    return std::hypot(one.x - other.x, one.y - other.y) < first.frame->resolution / 2;
  };
  return agree_at({-0.5, -0.5}) && agree_at({first.shape.rows - 0.5, first.shape.cols - 0.5});
}

/// `model` is the map's, with the costs or the heights of `layer`, which `source` held. `what`
/// names them.
Map laid_on(Map map, GridModel model, const Map& layer, const Source& source,
            std::string_view what) {
  if (!model.frame) model.frame = layer.grid.frame();
  source.blame([&] { model.check(); });
  // A table may draw walls too.
  if (layer.grid.data().floor) {
    BitGrid floor = layer.grid.data().floor->clone();
    if (model.floor) floor.intersect(*model.floor);
    model.floor = std::make_shared<const BitGrid>(std::move(floor));
  }
  // The layer may hold new walls.
  inflate(model, deflate(model));
  map.grid = source.blame([&] { return make_grid(std::move(model)); });
  add_warnings(map, layer.diagnostics);
  for (Skipped part : layer.skipped) {
    part.file = source.path().string();
    map.skipped.push_back(std::move(part));
  }
  if (layer.grid.frame() && !lie_together(map.grid.data(), layer.grid.data())) {
    add_warning(
        map, source.warning(Code::shape_mismatch, "its origin or cell size is not the map's; the ",
                            what, " are laid on the map cell by cell"));
  }
  return map;
}

}  // namespace

Map with_costs(Map map, const Source& source) {
  if (map.grid.data().costs) {
    source.fail(Code::bad_usage, about(OptionName::legend),
                "the map has costs already, from its legend; give them in one place");
  }
  const Map costs = read_costs(source);
  GridModel model = map.grid.data();
  model.costs = costs.grid.data().costs;
  return laid_on(std::move(map), std::move(model), costs, source, "costs");
}

Map with_heights(Map map, const Source& source) {
  const Map heights = read_heights(source);
  GridModel model = map.grid.data();
  model.heights = heights.grid.data().heights;
  return laid_on(std::move(map), std::move(model), heights, source, "heights");
}

}  // namespace gridroute::formats
