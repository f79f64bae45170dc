#include "search/zones/zone_search.hpp"

#include "explain/vast/closing_chain.hpp"
#include "explain/vast/way_out.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/measure.hpp"
#include "search/zones/staircases.hpp"
#include "support/fixtures.hpp"
#include "support/zone_cases.hpp"

namespace gridroute::test {
namespace {

/// Whether the zone graph, forced on a small grid, is as good as the bitmap.
testing::AssertionResult zone_search_agrees(ZoneSearch& search, const ZoneCase& asked) {
  const Grid grid = asked.grid();
  const Rule rule;
  const Question question(grid.data(), asked.starts, asked.goals, rule);
  const Ends ends = question.ends();
  if (ends.starts.empty() || ends.goals.empty() || question.ends().shared_cell()) {
    return testing::AssertionSuccess();
  }
  const Path path = search.find(grid.data(), ends);
  const Route route = route_along(question, path.empty() ? path : with_every_stair(path));
  return is_best(route, grid, asked.starts, asked.goals) << asked;
}

std::optional<Cell> nearest_free_by_scan(const Grid& grid, Cell target) {
  std::optional<Cell> nearest;
  for (int row = 0; row < grid.shape().rows; ++row) {
    for (int col = 0; col < grid.shape().cols; ++col) {
      const bool nearer =
          !nearest || squared_distance({row, col}, target) < squared_distance(*nearest, target);
      if (nearer && !grid.blocked({row, col})) nearest = Cell{row, col};
    }
  }
  return nearest;
}

}  // namespace

TEST(ZoneSearch, AgreesWithTheBitmap) {
  Random random(7);
  ZoneSearch search;
  for (int i = 0; i < cases(200'000); ++i) {
    ASSERT_TRUE(zone_search_agrees(search, random_zone_case(random))) << i;
  }
}

TEST(ZoneSearch, EscapesTheTrapsOfTheLattice) {
  struct Trap {
    std::string_view name;
    Shape shape;
    Cell start;
    Cell goal;
    std::vector<Diamond> diamonds;
    /// 0 if there is a route.
    std::size_t chain;
  };
  const std::vector<Trap> traps{
      {"a tip belongs to two faces", {2, 2}, {1, 0}, {0, 1}, {{1, 1, 0}}, 0},
      {"corners that touch seal", {2, 2}, {0, 0}, {1, 1}, {{0, 1, 0}, {1, 0, 0}}, 2},
      {"a thin corridor is lone cells", {3, 3}, {0, 0}, {2, 2}, {{0, 2, 1}, {2, 0, 1}}, 2},
      {"two zones enclose a cell", {3, 3}, {1, 1}, {0, 0}, {{0, 2, 1}, {2, 0, 1}}, 2},
      {"the first stair is blocked", {1, 3}, {0, 2}, {0, 0}, {{0, 1, 0}}, 1},
      {"a corner counts once", {2, 3}, {0, 1}, {1, 2}, {{0, 2, 0}}, 0},
      {"a stair crosses two levels", {2, 3}, {1, 0}, {1, 2}, {{0, 1, 0}, {1, 1, 0}}, 2},
      {"only the goal is ringed",
       {5, 5},
       {0, 0},
       {2, 2},
       {{1, 2, 0}, {2, 1, 0}, {2, 3, 0}, {3, 2, 0}},
       4},
      {"an island comes first",
       {3, 7},
       {2, 1},
       {2, 5},
       {{1, 1, 0}, {1, 5, 0}, {0, 3, 0}, {1, 3, 0}, {2, 3, 0}},
       3}};
  ZoneSearch search;
  for (const Trap& trap : traps) {
    ZoneCase asked{trap.shape, {}, {trap.start}, {trap.goal}};
    for (const Diamond diamond : trap.diamonds) asked.zones.push_back({diamond});
    EXPECT_TRUE(zone_search_agrees(search, asked)) << trap.name;
    const auto chain = closing_chain(Obstacles(asked.grid().data()), {asked.starts, asked.goals});
    EXPECT_EQ(chain ? chain->size() : 0, trap.chain) << trap.name;
  }
}

TEST(Obstacles, BlockTheCellsThatTheBitmapDoes) {
  Random random(8);
  for (int i = 0; i < cases(3000); ++i) {
    const ZoneCase asked = random_zone_case(random);
    const Grid grid = asked.grid();
    const Obstacles obstacles(grid.data());
    for (int row = 0; row < asked.shape.rows; ++row) {
      for (int col = 0; col < asked.shape.cols; ++col) {
        ASSERT_NE(obstacles.is_free({row, col}), grid.blocked({row, col})) << asked;
      }
    }
    const Cell cell = random_cell(random, asked.shape);
    ASSERT_EQ(nearest_free_cell(obstacles, cell), nearest_free_by_scan(grid, cell))
        << cell << asked;
  }
}

TEST(ClosingChain, ClosesTheWayAndNeedsEachZone) {
  Random random(9);
  for (int i = 0; i < cases(20'000); ++i) {
    const ZoneCase asked = random_zone_case(random);
    const Grid grid = asked.grid();
    const auto chain = closing_chain(Obstacles(grid.data()), {asked.starts, asked.goals});
    ASSERT_EQ(!chain, plain_has_route(grid, asked.starts, asked.goals)) << asked;
    if (chain) {
      ASSERT_TRUE(close_the_way(*chain, asked.zones, Grid(asked.shape), asked.starts, asked.goals))
          << asked;
    }
  }
}

}  // namespace gridroute::test
