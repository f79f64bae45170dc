// Joins the pure plans to a real grid: gathers its statistics, and builds what a plan asks for.
#pragma once

#include "grid/ends.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/plan.hpp"

namespace gridroute::planner {

inline bool uses_zone_graph(const IndexedGrid& grid, Needs needs) {
  return uses_zone_graph(needs, grid.shape, std::ssize(grid.zones));
}

/// It builds no bitmap for needs that do without one.
GridStatistics statistics_of(const IndexedGrid& grid, Needs needs);

/// What `plan_preparation` asks for under a rule.
Prepared wanted_for_many_questions(const Grid::Data& grid, const Rule& rule);

/// What `Grid::prepare` does.
void build_indexes(const Grid::Data& grid, const Rule& rule);
/// For a grid that a live one begins as. Whatever it is prepared for, now or later, it also gets
/// the corner index, which its first edit will need.
void expect_edits(const Grid::Data& grid);

/// What `Grid::prepare` has built for this rule. What a batch built does not count, so that a route
/// never depends on earlier questions.
Prepared prepared_for(const Grid::Data& grid, const Rule& rule);
/// The same for one question. A short one is not to pay for catching up with edits.
Prepared prepared_for(const Grid::Data& grid, const Rule& rule, Ends ends);

/// Builds what is wanted, and gives what could be built.
Prepared build(const IndexedGrid& grid, const Rule& rule, Prepared wanted);

}  // namespace gridroute::planner
