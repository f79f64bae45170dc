#pragma once

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// What a rule needs on a grid, whatever the ends.
Needs needs_of(const IndexedGrid& grid, const Rule& rule);

/// What a field needs besides.
Needs needs_of(const FieldOptions& options);

}  // namespace gridroute::planner
