// Seeded random inputs.
#pragma once

#include <vector>

#include "gridroute/gridroute.hpp"
#include "judge/problems/random.hpp"
#include "support/any_question.hpp"
#include "support/layers.hpp"
#include "support/verdicts.hpp"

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
/// Of square cells, of oblong ones, or in degrees.
Frame random_frame(Random& random);

/// Any moves, corners and charge.
Rule random_cost_rule(Random& random);
/// The same with any objective, price and headings.
Rule random_rule(Random& random);
/// A grid with or without costs and a frame, and a rule, with each rule about steps once in so many
/// times; and each about the ends, unless that is 0.
Setting random_setting(Random& random, Shape shape, int steps_once_in, int ends_once_in);
/// Mostly one cell, and mostly free.
std::vector<Cell> random_ends(Random& random, const Grid& grid);

}  // namespace gridroute::test
