#pragma once

#include "grid/ends.hpp"
#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "planner/tracer.hpp"

namespace gridroute::planner {

/// What `Grid::corridor` does. Unless directions matter, it adds up a field from either end of each
/// stretch between two stops.
Field answer_corridor(const IndexedGrid& grid, Ends given, const Rule& rule, Tracer tracer);

}  // namespace gridroute::planner
