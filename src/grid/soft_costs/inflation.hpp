#pragma once

#include <span>

#include "grid/grid_model.hpp"

namespace gridroute::grid {

/// Rejects a bad inflation, and gives a good one in cells that have this `side`.
Inflation inflation_in_cells(Inflation inflation, double side);

/// Takes the inflation off a model, which gets back the costs that it had, and gives it.
Inflation deflate(GridModel& model);
/// For a model without one.
void inflate(GridModel& model, const Inflation& inflation);
/// Works out some windows of a model's `costs` again. `free` are the cells outside its walls and
/// zones.
void inflate_again(const GridModel& model, const BitGrid& free, std::span<const Window> windows,
                   Costs& costs);

}  // namespace gridroute::grid
