// Follows the edges between the cells of a bitmap that are set and those that are not. Cells that
// meet only at a corner are parts of one polygon only if they are joined elsewhere, and no ring
// touches itself, as the OGC's simple features require.
#pragma once

#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::formats {

/// The outer ring and then the holes. A ring lists its corners, each as the cell of which it is the
/// top left one, and ends with its first. With row 0 on top, the polygon lies to its left.
using Outline = std::vector<std::vector<Cell>>;

std::vector<Outline> outlines_of(const BitGrid& cells);

}  // namespace gridroute::formats
