#pragma once

#include "grid/ends.hpp"
#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// What a rule needs on a grid, whatever the ends.
Needs needs_of(const IndexedGrid& grid, const Rule& rule);

/// What the ends of a route need besides.
Needs needs_of(Ends ends);

/// What the whole question needs.
Needs needs_together(Needs of_rule, Needs of_ends);

}  // namespace gridroute::planner
