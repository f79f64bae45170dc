// Seeded random inputs, and the comparison with the plain search.
#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "gridroute/gridroute.hpp"
#include "judge/problems/random.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// `count`, scaled by GRIDROUTE_TEST_PERCENT for slow builds.
int cases(int count);

/// Mostly small, and often 1, 63, 64, 65 or 128 wide.
Shape random_shape(Random& random);
Cell random_cell(Random& random, Shape shape);
/// A free cell, unless many tries find none.
Cell random_free_cell(Random& random, const Grid& grid);
/// Any shape, often over the border.
Zone random_zone(Random& random, Shape shape);
/// One byte a cell: noise, bars or nothing.
std::vector<std::uint8_t> random_walls(Random& random, Shape shape);
/// Random walls and zones, and no costs.
Grid random_grid(Random& random);
Grid random_grid(Random& random, Shape shape);

/// The same with costs: whole or not, even or widely spread, and sometimes zero or infinite.
Grid random_cost_grid(Random& random, Shape shape);
/// With costs or without.
Grid random_grid_of_either_kind(Random& random, Shape shape);
/// Any moves, corners and charge.
Rule random_cost_rule(Random& random);
/// The same with any objective, price and headings.
Rule random_rule(Random& random);
/// Mostly one cell, and mostly free.
std::vector<Cell> random_ends(Random& random, const Grid& grid);

/// Whether `route` has the right status, can be re-walked, and is as good as the plain search's.
testing::AssertionResult is_best(const Route& route, const Grid& grid, std::span<const Cell> starts,
                                 std::span<const Cell> goals, const Rule& rule = {});
testing::AssertionResult is_best(const Route& route, const Grid& grid, Cell start, Cell goal,
                                 const Rule& rule = {});

}  // namespace gridroute::test
