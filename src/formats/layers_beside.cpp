#include "formats/layers_beside.hpp"

#include <algorithm>
#include <cmath>

#include "formats/earth/raster_map.hpp"
#include "formats/load.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/system/file_names.hpp"
#include "grid/soft_costs/inflation.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

/// Whether two grids of one shape lie within half a cell of each other.
bool lie_together(const IndexedGrid& first, const IndexedGrid& second) {
  const auto agree_at = [&](Vertex place) {
    const Position one = first.placement().position_of(place);
    const Position other = second.placement().position_of(place);
    return std::hypot(one.x - other.x, one.y - other.y) <
           std::min(first.frame->resolution, first.frame->cell_height()) / 2;
  };
  return agree_at({-0.5, -0.5}) && agree_at({first.shape.rows - 0.5, first.shape.cols - 0.5});
}

/// On the cells of the map, as far as it is known where both lie.
Map read_layer(const Source& source, Numbers numbers, const Grid& map) {
  if (is_gdal_raster(recognise_for_gdal(source))) return read_gdal_layer(source, numbers, map);
  const bool has_crs = map.frame() && map.frame()->crs;
  GeoOptions options = source.geo();
  // Beside a map that is placed on the earth, a .prj in degrees is taken at its word.
  options.lonlat = options.lonlat || (has_crs && !map.frame()->unit.empty());
  Map layer = numbers == Numbers::costs ? read_costs(source.with_geo(options))
                                        : read_heights(source.with_geo(options));
  if (!has_crs || layer.format != Format::asc) return layer;
  const bool fits = layer.grid.shape() == map.shape() &&
                    (!layer.grid.frame()->crs || lie_together(map.data(), layer.grid.data()));
  return fits ? layer : read_gdal_layer(source, numbers, map);
}

/// `model` is the map's, with the costs or the heights of `layer`, which `source` held. `what`
/// names them.
Map laid_on(Map map, GridModel model, const Map& layer, const Source& source,
            std::string_view what) {
  source.blame([&] { model.check(); });
  if (const std::optional<Frame>& frame = layer.grid.frame();
      frame && (!model.frame || (frame->crs && !model.frame->crs &&
                                 lie_together(map.grid.data(), layer.grid.data()))))
    source.blame([&] { model.set_frame(*frame); });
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
  map.resampled.insert(map.resampled.end(), layer.resampled.begin(), layer.resampled.end());
  for (Skipped part : layer.skipped) {
    part.file = text_of_path(source.path());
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
  const Map costs = read_layer(source, Numbers::costs, map.grid);
  GridModel model = map.grid.data();
  model.costs = costs.grid.data().costs;
  return laid_on(std::move(map), std::move(model), costs, source, "costs");
}

Map with_heights(Map map, const Source& source) {
  const Map heights = read_layer(source, Numbers::heights, map.grid);
  GridModel model = map.grid.data();
  model.heights = heights.grid.data().heights;
  return laid_on(std::move(map), std::move(model), heights, source, "heights");
}

}  // namespace gridroute::formats
