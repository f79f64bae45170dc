// The ends of routes as users give them, and lists of cells as results keep them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "conversions/values.hpp"
#include "gridroute/grid.hpp"

namespace gridroute::python {

/// The cells for a pair of numbers, or for anything that NumPy takes as a list of pairs. `role` is
/// what errors call each, such as "start".
std::vector<Cell> cells_from(const Grid& grid, nb::handle ends, Units units, std::string_view role);

/// A cell's row and column, or in world units the x and y of its centre.
nb::tuple to_python(const Grid& grid, Cell cell, Units units);

/// The int32 row and column of each cell. Bytes are far cheaper to make than an array.
nb::bytes packed(std::span<const Cell> cells);
std::vector<Cell> unpacked(nb::handle bytes);
/// The same for places, as float64.
nb::bytes packed_line(std::span<const Vertex> line);
std::vector<Vertex> unpacked_line(nb::handle bytes);

}  // namespace gridroute::python
