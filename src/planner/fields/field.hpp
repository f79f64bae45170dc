#pragma once

#include <span>

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "planner/tracer.hpp"

namespace gridroute::planner {

/// What `Grid::field` does: checks the question, plans it and carries the plan out.
Field answer_field(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule,
                   FieldOptions options, Tracer tracer);

}  // namespace gridroute::planner
