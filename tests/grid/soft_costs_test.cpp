#include <algorithm>
#include <cmath>

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

std::vector<double> costs_of(const Grid& grid) {
  const CostSpan costs = grid.costs();
  if (const auto* const narrow = std::get_if<std::span<const float>>(&costs))
    return {narrow->begin(), narrow->end()};
  if (const auto* const wide = std::get_if<std::span<const double>>(&costs))
    return {wide->begin(), wide->end()};
  return std::vector<double>(grid.shape().area(), 1);
}

double distance_to_a_blocked_cell(const Grid& grid, Cell cell) {
  const auto gap = [](int a, int b, int size, bool wraps) {
    return std::min(std::abs(a - b), wraps ? size - std::abs(a - b) : size);
  };
  const auto [rows, cols] = grid.shape();
  const bool both = grid.wrap() == Wrap::both;
  double least = HUGE_VAL;
  for (int index = 0; index < rows * cols; ++index) {
    if (!grid.blocked({index / cols, index % cols})) continue;
    least = std::min(
        least, std::hypot(gap(index / cols, cell.row, rows, both || grid.wrap() == Wrap::rows),
                          gap(index % cols, cell.col, cols, both || grid.wrap() == Wrap::cols)));
  }
  return least;
}

}  // namespace

TEST(Inflation, FollowsTheDistanceToTheNearestBlockedCell) {
  Random random(61);
  for (int i = 0; i < cases(1'000); ++i) {
    const Shape shape =
        i % 2 == 0 ? random_shape(random) : Shape{random.between(1, 70), random.between(1, 140)};
    Grid grid =
        i % 4 == 1
            ? Grid(shape).with_cells({{random_cell(random, shape), random_cell(random, shape)}})
            : random_grid_of_either_kind(random, shape);
    grid =
        grid.with_clearance(0).with_wrap(static_cast<Wrap>(i % 3 == 0 ? random.between(0, 3) : 0));
    const Inflation inflation{random.between(1, i % 5 == 0 ? 400 : 24) / 2.0,
                              0.1 * random.between(0, 9), 2.5};
    const double clearance = random.between(0, 2);
    const std::vector<double> before = costs_of(grid);
    const std::vector<double> after =
        costs_of(grid.with_inflation(inflation).with_clearance(clearance));
    for (int sample = 0; sample < 8; ++sample) {
      const Cell cell = random_free_cell(random, grid);
      if (grid.blocked(cell)) break;
      const double distance = distance_to_a_blocked_cell(grid, cell);
      const double added = 2.5 * std::exp(-*inflation.decay * std::max(distance - clearance, 0.0));
      const double cost =
          before[shape.index_of(cell)] * (distance <= inflation.radius ? 1 + added : 1);
      ASSERT_NEAR(after[shape.index_of(cell)], cost, 1e-13 * cost) << i;
    }
  }
}

TEST(Inflation, AppliesLastAndReplacesAnEarlierOne) {
  const Inflation flat{.radius = 1, .decay = 0, .weight = 1};
  const Grid grid = grid_of({"#....."}).with_inflation({9}).with_inflation(flat);
  EXPECT_THAT(costs_of(grid), ElementsAre(2, 2, 1, 1, 1, 1));
  const Grid moved = grid.with_cells({.blocked = {{0, 3}}, .free = {{0, 0}}});
  EXPECT_THAT(costs_of(moved), ElementsAre(1, 1, 2, 2, 2, 1));
  const Grid zoned =
      grid.with_zones({{Square{0, 5, 0}}}).with_penalty({{Zone{Rect{0, 1, 0, 2}}}}, 3);
  EXPECT_THAT(costs_of(zoned), ElementsAre(2, 6, 3, 1, 2, 2));
  EXPECT_THAT(costs_of(zoned.with_inflation({})), ElementsAre(1, 3, 3, 1, 1, 1));
  EXPECT_EQ(grid.with_inflation({}).costs().index(), 0);
}

TEST(Inflation, TakesWorldUnits) {
  const std::vector<std::uint8_t> walls{1, 0, 0, 0, 0};
  const Grid grid({.shape = {1, 5}, .blocked = walls, .frame = Frame{.resolution = 0.05}});
  const std::vector<double> costs = costs_of(grid.with_inflation({0.15, 10, 1}, Units::world));
  EXPECT_NEAR(costs[3], 1 + std::exp(-1.5), 1e-12);
  EXPECT_EQ(costs[4], 1);
  EXPECT_THAT(error_of([&] { return grid.with_inflation({1, -1}); }), HasSubstr("decay"));
}

TEST(Penalty, MultipliesOnceForEachZone) {
  const Polygon left{{{-0.5, -0.5}, {-0.5, 2.5}, {0.5, 2.5}, {0.5, -0.5}}};
  const std::vector<Zone> zones{{MultiPolygon{{left, left}}}, {Rect{0, 2, 0, 3}}};
  const Grid grid(Shape{1, 5});
  EXPECT_THAT(costs_of(grid.with_penalty(zones, 3)), ElementsAre(3, 3, 9, 3, 1));
  EXPECT_THAT(error_of([&] { return grid.with_penalty(zones, -1); }), HasSubstr("0 or more"));
  EXPECT_THAT(error_of([&] { return grid.with_penalty(zones, 1e280); }), HasSubstr("limit"));
}

TEST(SpeedMask, DividesByTheShareOfFullSpeed) {
  SpeedMask mask{.shape = {1, 4}, .frame = {.resolution = 2}, .values = {0, 50, 75, 100}};
  EXPECT_THAT(costs_of(Grid(Shape{1, 4}).with_speed(mask)), ElementsAre(1, 2, 4, 1));
  const Grid finer({.shape = {1, 7}, .frame = Frame{.origin = {3, 0}}});
  EXPECT_THAT(costs_of(finer.with_speed(mask)), ElementsAre(2, 4, 4, 1, 1, 1, 1));
  mask.base = 0;
  mask.multiplier = 0.5;
  EXPECT_THAT(costs_of(Grid(Shape{1, 4}).with_speed(mask)), ElementsAre(1, 4, 1 / 0.375, 2));
  EXPECT_THAT(error_of([&] { return Grid(Shape{2, 2}).with_speed(mask); }), HasSubstr("origin"));
}

}  // namespace gridroute::test
