// Reads each cell's step towards its root off a field of plain steps, row by row. Of several that
// are as cheap it takes the same one everywhere, so that routes run straight.
#pragma once

#include <cstdint>

#include "index/indexed_grid.hpp"
#include "search/fields/step_tree.hpp"

namespace gridroute::search {

/// Whether each step raises a cost by so much that the field shows it.
bool shows_each_step(const GridModel& grid, Ends roots);

/// For such a field, which covers the grid.
Buffer<std::uint8_t> steps_downhill(const IndexedGrid& grid, const Rule& rule, const FieldJob& job,
                                    const Field& field);

}  // namespace gridroute::search
