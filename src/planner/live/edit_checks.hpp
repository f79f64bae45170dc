// Each throws `InputError` unless the whole edit can be made.
#pragma once

#include <span>
#include <string_view>

#include "base/layers.hpp"
#include "grid/grid_model.hpp"
#include "gridroute/live_grid.hpp"

namespace gridroute::planner {

void check_edits(const GridModel& grid, const CellEdits& edits);
/// Also gives the cells that it covers.
Window checked_paste(const GridModel& grid, Cell corner, const Layers& layers);
void check_zones(const GridModel& grid, std::span<const Zone> zones);
/// For an edit that may bring the inflation to a cell of any cost.
void check_room_to_inflate(const GridModel& grid);

/// For a `layer` that has `size` entries.
void check_size(std::string_view layer, std::size_t size, Shape shape);

/// Calls `visit` with each cell of a window and its cost, if there are `costs`.
template <class Visit>
void for_each_cost(Window window, const CostSpan& costs, Visit visit) {
  const auto visit_all = [&]<class Costs>(const Costs& values) {
    if constexpr (!std::is_same_v<Costs, std::monostate>)
      window.for_each_cell(
          [&, cost = values.begin()](Cell cell) mutable { visit(cell, double{*cost++}); });
  };
  std::visit(visit_all, costs);
}

}  // namespace gridroute::planner
