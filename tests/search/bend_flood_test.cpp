#include "search/bends/bend_flood.hpp"

#include "planner/facade/grid_data.hpp"
#include "planner/measure.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Tiles, FillsStopAtWallsAndAtTheTilesEdge) {
  EXPECT_EQ(fill_tile_rows(tile_bit({1, 3}), all_bits), 0xFF00U);
  EXPECT_EQ(fill_tile_rows(tile_bit({1, 3}), ~tile_bit({1, 1})), 0xFC00U);
  EXPECT_EQ(fill_tile_columns(tile_bit({1, 0}), ~tile_bit({3, 0})), 0x01'0101U);
}

TEST(BendFlood, AgreesWithThePlainSearch) {
  Random random(2);
  BendFlood flood;
  const Rule rule{.minimize = Minimize::bends};
  for (int done = 0; done < cases(100'000);) {
    const Grid grid = random_grid(random);
    std::vector<Cell> ends(random.chance(80) ? 2 : 5);
    for (Cell& end : ends) end = random_free_cell(random, grid);
    const auto starts = std::span(ends).first(ends.size() / 2);
    const auto goals = std::span(ends).subspan(ends.size() / 2);
    const Question question(grid.data(), starts, goals, rule);
    if (question.ends().starts.empty() || question.ends().goals.empty() ||
        question.ends().shared_cell())
      continue;
    const Path path = flood.find(grid.data().tiles(), question.ends());
    ASSERT_TRUE(is_best(route_along(question, path), grid, starts, goals, rule));
    ++done;
  }
}

}  // namespace gridroute::test
