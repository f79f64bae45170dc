// Seeded random questions among diamonds, squares and rects, small enough for a bitmap to check.
#pragma once

#include <ostream>
#include <vector>

#include "support/random_cases.hpp"

namespace gridroute::test {

struct ZoneCase {
  Shape shape;
  std::vector<Zone> zones;
  std::vector<Cell> starts;
  std::vector<Cell> goals;

  Grid grid() const { return Grid(shape).with_zones(zones); }
};

/// Zones that touch, overlap, stick out and form diagonal corridors; a few have fractional numbers.
/// Mostly one start and one goal, and mostly free.
ZoneCase random_zone_case(Random& random);

/// The same question with its top left cell at `corner` of the largest grid. Rects, after the other
/// zones, cover the rest of that grid.
ZoneCase placed_far_out(ZoneCase small, Cell corner);

bool plain_has_route(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                     const Rule& rule = {});

/// Whether the `named` ones of `zones` leave no route among `walls`, and one as soon as any is
/// lifted.
testing::AssertionResult close_the_way(std::span<const std::size_t> named,
                                       std::span<const Zone> zones, const Grid& walls,
                                       std::span<const Cell> starts, std::span<const Cell> goals,
                                       const Rule& rule = {});

std::ostream& operator<<(std::ostream& out, const ZoneCase& question);

}  // namespace gridroute::test
