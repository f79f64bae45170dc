#pragma once

#include <span>

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "planner/tracer.hpp"
#include "search/fields/step_tree.hpp"

namespace gridroute::planner {

/// What `Grid::field` does: checks the question, plans it and carries the plan out. If it travels
/// backwards, the roots are goals.
Field answer_field(const IndexedGrid& grid, std::span<const Cell> roots, const Rule& rule,
                   const FieldOptions& options, Tracer tracer, Travel travel = Travel::forwards);

/// The same with the directions. With a greatest cost, it covers the box round what it reaches.
StepTree answer_tree(const IndexedGrid& grid, std::span<const Cell> roots, const Rule& rule,
                     const FieldOptions& options, Tracer tracer, Travel travel);

}  // namespace gridroute::planner
