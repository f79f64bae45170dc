// Prepared grids against the plain search.
#include "planner/aids.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

void expect_best_prepared_routes(Moves moves, int count, int longest_side) {
  Random random(count + static_cast<int>(moves));
  const Rule rule{.moves = moves};
  Router router;
  for (int i = 0; i < cases(count); ++i) {
    const Shape shape = longest_side == 0 ? random_shape(random)
                                          : Shape{random.between(20, longest_side),
                                                  random.between(20, longest_side)};
    const Grid grid = Grid({.shape = shape, .blocked = random_walls(random, shape)})
                          .with_zones({random_zone(random, shape), random_zone(random, shape)});
    grid.prepare(rule);
    ASSERT_NE(prepared_aids(grid.data(), rule).index, nullptr);
    for (int query = 0; query < 5; ++query) {
      const Cell start = random_free_cell(random, grid);
      const Cell goal = random_free_cell(random, grid);
      ASSERT_TRUE(is_best(router.path(grid, start, goal, rule), grid, start, goal, rule)) << i;
    }
  }
}

}  // namespace

TEST(CornerSearch, FourMoves) { expect_best_prepared_routes(Moves::four, 10'000, 0); }
TEST(CornerSearch, EightMoves) { expect_best_prepared_routes(Moves::eight, 10'000, 0); }
TEST(CornerSearch, LargerGrids) {
  expect_best_prepared_routes(Moves::four, 100, 150);
  expect_best_prepared_routes(Moves::eight, 100, 150);
}

}  // namespace gridroute::test
