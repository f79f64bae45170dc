// The cells that a shape overlaps. Touching a cell's edge is not overlapping it; but where a shape
// has no width and lies on an edge, it overlaps the cell that holds that edge.
#pragma once

#include <functional>

#include "grid/bit_grid.hpp"
#include "grid/frames/spacing.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::grid {

/// Takes a row and a span of it, on the grid and not empty. Spans may repeat and overlap.
using SpanVisitor = std::function<void(int row, Span span)>;

/// The whole numbers from `low` to `high`, both included, that lie in `within`. It allows for
/// rounding, so that 0.1 + 0.9 reaches 1.
Span cells_between(double low, double high, Span within);

/// Both take their numbers in cells, which rounding may have moved by `slack`.
void visit_overlapped(const Polygon& polygon, double slack, Window window,
                      const SpanVisitor& visit);
/// `spacing` is null if the cells are square.
void visit_overlapped(const Circle& circle, const Spacing* spacing, double slack, Window window,
                      const SpanVisitor& visit);

}  // namespace gridroute::grid
