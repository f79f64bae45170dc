// A field with a greatest cost may reach only a little of its grid. It is then found on a window
// round its roots, which grows until the field keeps clear of its edges.
#pragma once

#include <functional>
#include <optional>

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "search/fields/step_tree.hpp"

namespace gridroute::planner {

using FindTree = std::function<StepTree(const IndexedGrid& grid, const FieldJob& job)>;

/// The cropped tree; nothing if its window would be much of the grid. `reach` is the greatest cost
/// in cells.
std::optional<StepTree> tree_in_window(const IndexedGrid& grid, const FieldJob& job, double reach,
                                       const FindTree& find);

/// A tree with directions, cropped to the box round the cells that it reaches.
StepTree boxed(StepTree tree);

/// A cropped field with arrays for the whole grid.
Field uncropped(const Field& field, Shape shape);

}  // namespace gridroute::planner
