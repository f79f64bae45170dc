#pragma once

#include <span>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/moves/lattice.hpp"

namespace gridroute::grid {

/// The set cells whose Euclidean distance to one of `targets` is the least, in row order; empty if
/// no cell is set. Time: for each target, the words within that distance of it.
std::vector<Cell> nearest_cells(const BitGrid& cells, std::span<const Cell> targets);

/// The same by `Lattice::distance`. On hexagons or across joined edges, it looks at every set cell
/// of the rows within that distance.
std::vector<Cell> nearest_cells(const BitGrid& cells, std::span<const Cell> targets,
                                const Lattice& lattice);

}  // namespace gridroute::grid
