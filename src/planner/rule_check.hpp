#pragma once

#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// What a rule needs on this grid. Throws `InputError` if it makes no sense there.
Needs checked_needs(const IndexedGrid& grid, const Rule& rule);

/// Rejects a heading that the rule's moves do not have.
void check_headings(const Rule& rule, Headings headings);

/// The most that a bend may cost. That is far above any use, and so low that no sum overflows.
double largest_price(const GridModel& grid, Units units);

}  // namespace gridroute::planner
