// Making grids, and looking at them.
#include "grids.hpp"

#include "arguments.hpp"
#include "grid_parts.hpp"

namespace gridroute::c {
namespace {

template <class Change>
gr_error derive(const gr_grid* grid, gr_grid** result, Change change) {
  return guarded(result, [&] { return hand_out<GridObject>(change(grid_of(grid))); });
}

}  // namespace

LiveGrid* live_grid_of(const gr_grid* handle) {
  return std::get_if<LiveGrid>(&object_behind<GridObject>(handle, "the grid").grid);
}

Grid grid_of(const gr_grid* handle) {
  const auto& grid = object_behind<GridObject>(handle, "the grid").grid;
  const LiveGrid* const live = std::get_if<LiveGrid>(&grid);
  return live != nullptr ? live->snapshot() : std::get<Grid>(grid);
}

}  // namespace gridroute::c

using namespace gridroute;
using namespace gridroute::c;

gr_error gr_grid_new(const gr_layers* layers, gr_grid** result) {
  return guarded(result, [&] { return hand_out<GridObject>(Grid(layers_from(layers))); });
}

gr_error gr_grid_with_zones(const gr_grid* grid, const gr_zone* zones, size_t count,
                            gr_grid** result) {
  return derive(grid, result, [&](const Grid& old) {
    return old.with_zones(list_from(zones, count, "zones", zone_from));
  });
}

gr_error gr_grid_with_links(const gr_grid* grid, const gr_link* links, size_t count,
                            gr_grid** result) {
  return derive(grid, result, [&](const Grid& old) {
    return old.with_links(list_from(links, count, "links", link_from));
  });
}

gr_error gr_grid_with_penalty(const gr_grid* grid, const gr_zone* zones, size_t count,
                              double factor, gr_grid** result) {
  return derive(grid, result, [&](const Grid& old) {
    return old.with_penalty(list_from(zones, count, "zones", zone_from), factor);
  });
}

gr_error gr_grid_with_clearance(const gr_grid* grid, double clearance, gr_units units,
                                gr_grid** result) {
  return derive(grid, result,
                [&](const Grid& old) { return old.with_clearance(clearance, units_from(units)); });
}

gr_error gr_grid_with_inflation(const gr_grid* grid, const gr_inflation* inflation,
                                gr_grid** result) {
  return derive(grid, result, [&](const Grid& old) {
    const gr_inflation given = required_options(inflation, "gr_inflation");
    return old.with_inflation({given.radius, optional_from(given.decay, "decay"),
                               optional_from(given.weight, "weight").value_or(Inflation{}.weight)},
                              units_from(given.units));
  });
}

gr_error gr_grid_with_wrap(const gr_grid* grid, gr_wrap wrap, gr_grid** result) {
  return derive(grid, result,
                [&](const Grid& old) { return old.with_wrap(enum_from<Wrap>(wrap, "wrap")); });
}

gr_error gr_grid_with_exits(const gr_grid* grid, const uint8_t* exits, size_t count,
                            gr_grid** result) {
  return derive(grid, result,
                [&](const Grid& old) { return old.with_exits(span_from(exits, count, "exits")); });
}

gr_error gr_grid_with_body(const gr_grid* grid, gr_shape body, gr_grid** result) {
  return derive(grid, result, [&](const Grid& old) { return old.with_body(shape_from(body)); });
}

gr_error gr_grid_shape(const gr_grid* grid, gr_shape* result) {
  return guarded(result, [&] {
    const auto [rows, cols] = grid_of(grid).shape();
    return gr_shape{rows, cols};
  });
}

gr_error gr_grid_blocked(const gr_grid* grid, gr_cell cell, gr_bool* result) {
  return guarded(result, [&] { return grid_of(grid).blocked(cell_from(cell)); });
}

gr_error gr_grid_cell_at(const gr_grid* grid, gr_position position, gr_cell* result) {
  return guarded(result, [&] {
    const auto [row, col] = grid_of(grid).cell_at({position.x, position.y});
    return gr_cell{row, col};
  });
}

gr_error gr_grid_position_at(const gr_grid* grid, gr_vertex place, gr_position* result) {
  return guarded(result, [&] {
    const auto [x, y] = grid_of(grid).position_at({place.row, place.col});
    return gr_position{x, y};
  });
}
