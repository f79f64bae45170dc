#include "index/regions.hpp"

#include "planner/facade/grid_data.hpp"
#include "reference/plain_dijkstra.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Regions, CornersJoinWhatSidesDoNot) {
  const Grid grid = grid_of({".#.", "#.#", "..#"});
  EXPECT_EQ(grid.data().regions(Contact::sides).count(), 3U);
  EXPECT_EQ(grid.data().regions(Contact::corners).count(), 1U);
}

TEST(Regions, JoinExactlyTheCellsThatARouteJoins) {
  Random random(1);
  for (int i = 0; i < cases(3000); ++i) {
    const Grid grid = random_grid(random);
    const Rule rule{.moves = Moves::eight, .corners = static_cast<Corners>(i % 3)};
    const Cell start = random_free_cell(random, grid);
    if (grid.blocked(start)) continue;
    const Regions& regions = grid.data().regions(contact_under(rule));
    const std::vector<double> costs = plain_field(grid, {&start, 1}, rule);
    for (int index = 0; index < grid.shape().area(); ++index) {
      const Cell cell{index / grid.shape().cols, index % grid.shape().cols};
      if (grid.blocked(cell)) continue;
      ASSERT_EQ(regions.of(cell) == regions.of(start), std::isfinite(costs[index])) << i;
    }
  }
}

}  // namespace gridroute::test
