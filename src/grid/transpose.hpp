#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// The same cells with rows and columns swapped.
BitGrid transposed(const BitGrid& grid);

/// Brings `result`, the transpose of `grid`, up to date with `window` of it.
void transpose_into(BitGrid& result, const BitGrid& grid, Window window);

/// Whether the transpose takes about as little memory as the bitmap itself, or little in any case.
/// On a very flat grid it does not.
bool transposes_well(Shape shape);

}  // namespace gridroute::grid
