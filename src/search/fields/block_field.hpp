// The field of costs under plain steps, by a `BlockSpread`.
// Memory: that of the spread, besides the field.
#pragma once

#include "index/indexed_grid.hpp"
#include "search/fields/step_tree.hpp"

namespace gridroute::search {

Field block_field(const IndexedGrid& grid, const Rule& rule, const FieldJob& job);

}  // namespace gridroute::search
