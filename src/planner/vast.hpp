// What to say when a question needs a bitmap of a vast grid.
#pragma once

#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// Rejects such a question, with the cause and the memory.
void check_fits(const IndexedGrid& grid, Needs needs);

/// Rejects a field of a vast grid, with the memory.
void check_field_fits(const IndexedGrid& grid);

}  // namespace gridroute::planner
