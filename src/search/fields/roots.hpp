// Follows the steps of a tree to its roots.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "grid/course.hpp"
#include "search/fields/step_tree.hpp"

namespace gridroute::search {

/// For a cell that the tree reaches; nothing at a root.
std::optional<Step<Cell>> step_towards_root(const StepTree& tree, const Lattice& lattice,
                                            Cell cell);

/// From such a cell to its root.
Course course_to_root(const StepTree& tree, const Lattice& lattice, Cell cell);

/// For each cell among `roots`, its place in the list: the first of those with its least cost.
std::map<Cell, std::size_t> places_of_roots(Ends roots);

/// For each cell of the tree, the place of its root; or −1.
Buffer<std::int32_t> root_of_each_cell(const StepTree& tree, const Lattice& lattice, Ends roots);

}  // namespace gridroute::search
