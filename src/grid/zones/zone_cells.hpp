// Which cells a zone blocks.
#pragma once

#include "grid/grid_model.hpp"
#include "grid/zones/overlap.hpp"

namespace gridroute::grid {

/// Calls `visit` with the spans of `window` that `zone` blocks on `grid`.
void visit_spans(const Zone& zone, const GridModel& grid, Window window, const SpanVisitor& visit);

/// Whether `zone` blocks `cell` of `grid`.
bool covers(const Zone& zone, const GridModel& grid, Cell cell);

}  // namespace gridroute::grid
