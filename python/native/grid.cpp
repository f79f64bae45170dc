// What a grid is, and the grids that derive from it.
#include "conversions/cells.hpp"
#include "conversions/diagnostics.hpp"
#include "conversions/idle_zones.hpp"
#include "conversions/words.hpp"
#include "conversions/zones.hpp"
#include "gridroute/earth.hpp"

namespace gridroute::python {
namespace {

Grid with_zones(const Grid& grid, nb::handle zones) {
  return grid.with_zones(vector_of(zones, zone_from));
}

/// The new grid and its warnings.
nb::tuple with_checked_zones(const Grid& grid, nb::handle zones) {
  CheckedZones given = checked_zones(grid, zones, grid.zones().size());
  return nb::make_tuple(grid.with_zones(std::move(given.zones)),
                        warnings_to_python(given.warnings));
}

Grid with_clearance(const Grid& grid, nb::handle clearance, nb::handle world) {
  return grid.with_clearance(number_from(clearance, "the clearance"), units_from(world));
}

Grid with_cells(const Grid& grid, nb::handle blocked, nb::handle free) {
  const CellChanges changes{unpacked(blocked), unpacked(free)};
  return without_gil([&] { return grid.with_cells(changes); });
}

nb::object blocked(const Grid& grid, nb::handle packed_cells) {
  const std::vector<Cell> cells = unpacked(packed_cells);
  std::vector<std::uint8_t> flags(cells.size());
  without_gil([&] {
    for (std::size_t i = 0; i < cells.size(); ++i) flags[i] = grid.blocked(cells[i]) ? 1 : 0;
  });
  return array_of(std::move(flags));
}

nb::object positions(const Grid& grid, nb::handle places) {
  std::vector<double> numbers;
  for (const Vertex place : unpacked_line(places)) {
    const Position position = grid.position_at(place);
    numbers.insert(numbers.end(), {position.x, position.y});
  }
  return array_of(std::move(numbers));
}

nb::bytes cells_for(const Grid& grid, nb::handle ends, nb::handle world, std::string_view role) {
  return packed(cells_from(grid, ends, units_from(world), role));
}

}  // namespace

void bind_grid(nb::module_& module) {
  nb::class_<Grid> type(module, "Grid");
  type.def("shape", [](const Grid& grid) { return to_python(grid.shape()); });
  type.def("frame",
           [](const Grid& grid) { return grid.frame() ? to_python(*grid.frame()) : nb::none(); });
  type.def("zones", [](const Grid& grid) { return to_python(grid.zones()); });
  type.def("zone_count", [](const Grid& grid) { return grid.zones().size(); });
  type.def("zone_name", [](const Grid& grid, std::size_t zone) {
    return to_python(grid.zones().at(zone).name);
  });
  type.def("distorts",
           [](const Grid& grid) { return units_warning(grid, Units::cells).has_value(); });
  type.def("clearance", &Grid::clearance);
  define(type, "cells", cells_for);
  define(type, "positions", positions);
  define(type, "blocked", blocked);
  define(type, "with_zones", with_zones);
  define(type, "with_checked_zones", with_checked_zones);
  define(type, "with_clearance", with_clearance);
  define(type, "with_cells", with_cells);
}

}  // namespace gridroute::python
