// Maps of the earth. The library's requests to GDAL go to gridroute._gdal.
#include "earth.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/vector.h>

#include "conversions/cells.hpp"
#include "conversions/diagnostics.hpp"
#include "conversions/zones.hpp"
#include "gridroute/earth.hpp"
#include "gridroute/grid_builder.hpp"
#include "gridroute/save.hpp"
#include "routes.hpp"

namespace gridroute::python {
namespace {

using PositionArray = nb::ndarray<const double, nb::shape<-1, 2>, nb::c_contig>;
using CostArray = nb::ndarray<const double, nb::ndim<2>, nb::c_contig>;

std::string ask_python(std::string_view request, std::span<char> data) {
  const nb::gil_scoped_acquire held;
  char nothing = 0;
  const nb::object view = nb::steal(PyMemoryView_FromMemory(data.empty() ? &nothing : data.data(),
                                                            std::ssize(data), PyBUF_WRITE));
  return nb::cast<std::string>(
      nb::module_::import_("gridroute._gdal").attr("answer")(request, view));
}

nb::tuple grid_and_warnings(const Map& map) {
  return nb::make_tuple(map.grid, warnings_to_python(map.diagnostics));
}

/// The `role` is "elevation", or else the numbers are read as costs.
nb::tuple layer_alone(const Input& input, std::string_view role) {
  return grid_and_warnings(without_gil(
      [&] { return role == "elevation" ? input.open().elevation() : input.open().costs(); }));
}

nb::tuple with_layer(const Grid& grid, const Input& input, std::string_view role) {
  return grid_and_warnings(without_gil([&] {
    return role == "elevation" ? input.open().elevation_on({grid}) : input.open().costs_on({grid});
  }));
}

nb::tuple zones_of_geojson(const Grid& grid, std::string_view text) {
  const ZoneFile read = without_gil([&] {
    return InputFile("the shape", text).zones_on(grid, grid.frame() ? Units::world : Units::cells);
  });
  return nb::make_tuple(to_python(read.zones), warnings_to_python(read.diagnostics));
}

std::vector<Position> positions_from(const PositionArray& pairs) {
  std::vector<Position> positions(pairs.shape(0));
  for (std::size_t i = 0; i < positions.size(); ++i) positions[i] = {pairs(i, 0), pairs(i, 1)};
  return positions;
}

template <auto reproject>
nb::object reprojected(const Grid& grid, const PositionArray& pairs) {
  std::vector<double> numbers;
  for (const auto [x, y] : reproject(grid, positions_from(pairs)))
    numbers.insert(numbers.end(), {x, y});
  return array_of(std::move(numbers));
}

/// All are reprojected at once, and only one that misses the map again, for its message.
nb::bytes cells_at_lonlat(const Grid& grid, const PositionArray& pairs, std::string_view role) {
  const std::vector<Position> lonlat = positions_from(pairs);
  std::vector<Cell> cells;
  for (const Position position : from_lonlat(grid, lonlat)) {
    try {
      cells.push_back(grid.cell_at(position));
    } catch (const InputError&) {
      cells.push_back(end_cell_at_lonlat(grid, lonlat[cells.size()], role));
    }
  }
  return packed(cells);
}

/// It is only read.
Field field_over(const CostArray& costs, Cell corner) {
  return {.shape = shape_from(nb::make_tuple(costs.shape(0), costs.shape(1))),
          .costs = {const_cast<double*>(costs.data()), costs.size()},
          .corner = corner};
}

void save_raster(const Grid& grid, const CostArray& costs, int row, int col,
                 const std::filesystem::path& file) {
  const Field field = field_over(costs, {row, col});
  without_gil([&] { save_costs(field, grid, file); });
}

std::string contours(const Grid& grid, const CostArray& costs, int row, int col,
                     const std::vector<double>& levels) {
  const Field field = field_over(costs, {row, col});
  return without_gil([&] { return contours_as_geojson(grid, field, levels); });
}

/// Wires keep their names.
std::string geojson_of(const Grid& grid, nb::handle given) {
  std::vector<Route> routes;
  std::vector<std::string> names;
  for (const nb::handle route : given) {
    routes.push_back(route_from(route));
    if (!nb::hasattr(route, "name")) continue;
    names.resize(routes.size());
    names.back() = text_from(route.attr("name"), "a name");
  }
  return without_gil([&] { return routes_as_geojson(grid, routes, names); });
}

void save_routes(const Grid& grid, nb::handle routes, const std::filesystem::path& file) {
  const std::string text = geojson_of(grid, routes);
  without_gil([&] { save_bytes(text, file); });
}

std::string routes_on_map(const Grid& grid, nb::handle routes) {
  GridBuilder outline(grid.shape());
  if (std::optional<Frame> frame = grid.frame()) {
    frame->crs = nullptr;
    outline.set_frame(*frame);
  }
  return geojson_of(outline.build(), routes);
}

/// For the clearance and the inflation: a cell's side if it goes by true lengths, or else None.
nb::tuple sides_of_margins(const Grid& grid) {
  const auto side_for = [&](Units units) {
    const std::optional<Frame>& frame = grid.frame();
    const bool matters = units == Units::world && (frame->y_resolution || frame->is_in_degrees());
    return matters ? std::optional(frame->cell_side()) : std::nullopt;
  };
  return nb::make_tuple(side_for(grid.clearance_units()), side_for(grid.inflation_units()));
}

}  // namespace

void bind_earth(nb::module_& module) {
  set_geo_service(ask_python);
  using Text = std::optional<std::string>;
  nb::class_<Input>(module, "Input")
      .def(
          "__init__",
          [](Input* self, const std::filesystem::path& path, bool is_held, const Text& crs,
             const Text& layer) { new (self) Input{path, is_held, {.crs = crs, .layer = layer}}; },
          nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none());
  module.def("parse_crs", [](std::string_view text) { return to_python(*parse_crs(text)); });
  module.def("frame_of", [](const GeoTransform& transform, nb::handle shape, std::string_view crs) {
    return to_python(frame_of(transform, shape_from(shape), crs));
  });
  module.def("transform_of",
             [](const Grid& grid) { return transform_of(grid.frame().value(), grid.shape()); });
  module.def("units_warning", [](const Grid& grid) {
    return to_python(units_warning(grid, Units::cells).value(), "InputWarning");
  });
  define(module, "layer_alone", layer_alone);
  define(module, "with_layer", with_layer);
  define(module, "zones_of_geojson", zones_of_geojson);
  define(module, "from_lonlat", reprojected<from_lonlat>);
  define(module, "to_lonlat", reprojected<to_lonlat>);
  define(module, "cells_at_lonlat", cells_at_lonlat);
  define(module, "save_raster", save_raster);
  define(module, "contours", contours);
  define(module, "save_routes", save_routes);
  define(module, "routes_on_map", routes_on_map);
  define(module, "sides_of_margins", sides_of_margins);
}

}  // namespace gridroute::python
