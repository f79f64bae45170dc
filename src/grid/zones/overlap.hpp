// The cells that a shape overlaps. Touching a cell's edge is not overlapping it.
#pragma once

#include <functional>

#include "grid/bit_grid.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::grid {

/// Takes a row and a span of it, on the grid and not empty. Spans may repeat and overlap.
using SpanVisitor = std::function<void(int row, Span span)>;

/// So that 0.1 + 0.9 reaches cell 1.
inline constexpr double rounding_slack = 1e-9;

/// The whole numbers from `low` to `high`, both included, that lie in `within`.
Span cells_between(double low, double high, Span within);

/// Both take their numbers in cells.
void visit_overlapped(const Polygon& polygon, Window window, const SpanVisitor& visit);
void visit_overlapped(const Circle& circle, Window window, const SpanVisitor& visit);

}  // namespace gridroute::grid
