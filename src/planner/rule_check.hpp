#pragma once

#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// What a rule needs on this grid. Throws `InputError` if it makes no sense there.
Needs checked_needs(const IndexedGrid& grid, const Rule& rule);

/// Rejects a heading that the rule's moves do not have.
void check_headings(const Rule& rule, Headings headings);

}  // namespace gridroute::planner
