// A field with a greatest cost may reach only a little of its grid. It is then found on a window
// round its starts, which grows until the field keeps clear of its edges.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::planner {

using FindField = std::function<Field(const IndexedGrid& grid, std::span<const Cell> starts)>;

/// The cropped field; nothing if its window would be much of the grid. `reach` is the greatest cost
/// in cells.
std::optional<Field> field_in_window(const IndexedGrid& grid, std::span<const Cell> starts,
                                     double reach, const FindField& find);

/// A cropped field with arrays for the whole grid.
Field uncropped(const Field& field, Shape shape);

}  // namespace gridroute::planner
