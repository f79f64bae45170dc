// The searches for the shortest route with eight moves, each on its own.
#include "planner/facade/grid_data.hpp"
#include "search/shortest/elbows.hpp"
#include "search/shortest/jump_search.hpp"
#include "search/shortest/two_queue_search.hpp"
#include "support/search_cases.hpp"

namespace gridroute::test {
namespace {

/// Checks `search` under each corner rule, on random grids. It may give up now and then.
template <class Search>
void expect_shortest_with_diagonals(int most_goals, Search search) {
  Random random(8);
  const int count = cases(20'000);
  int answered = 0;
  for (int i = 0; i < count; ++i) {
    const Grid grid = i % 100 == 0 ? random_grid(random, {130, 200}) : random_grid(random);
    OwnedEnds ends = random_free_ends(random, grid, 5, most_goals);
    if (ends.empty()) continue;
    Rule rule{.moves = Moves::eight, .corners = static_cast<Corners>(i % 3)};
    const std::optional<Path> path = search(random, grid.data(), rule, ends);
    if (!path) continue;
    ASSERT_TRUE(is_best(i % 2 == 0 ? *path : tidied(grid.data().free(), rule, *path), grid,
                        ends.view(), rule))
        << i;
    ++answered;
  }
  EXPECT_GT(answered, count / 2);
}

}  // namespace

TEST(JumpSearch, AgreesWithThePlainSearchWhetherSparingOrNot) {
  std::array searches{JumpSearch(), JumpSearch(0)};
  expect_shortest_with_diagonals(
      1, [&](Random& random, const IndexedGrid& grid, Rule& rule, OwnedEnds& ends) {
        add_end_costs(random, ends, rule.moves);
        Effort effort(random.chance(10) ? 500 : unlimited_work);
        return searches.at(random.between(0, 1)).find(grid, rule, ends.view(), effort);
      });
}

TEST(JumpSearch, RemembersLongScansRightly) {
  Random random(9);
  JumpSearch sparing(0);
  for (int i = 0; i < cases(300); ++i) {
    constexpr Shape shape{250, 330};
    std::vector<Zone> zones(random.between(1, 30));
    for (Zone& zone : zones) {
      const auto [row, col] = random_cell(random, shape);
      const bool across = random.chance(50);
      const double length = random.chance(20) ? random.between(0, 200) : 0;
      zone = {Rect{1.0 * row, 1.0 * col, row + (across ? 0 : length), col + (across ? length : 0)}};
    }
    const Grid grid = Grid(shape).with_zones(zones);
    const Rule rule{.moves = Moves::eight, .corners = static_cast<Corners>(i % 3)};
    const OwnedEnds ends = random_free_ends(random, grid, 1, 1);
    Effort effort;
    ASSERT_TRUE(ends.empty() || is_best(*sparing.find(grid.data(), rule, ends.view(), effort), grid,
                                        ends.view(), rule))
        << i;
  }
}

TEST(JumpSearch, TakesLessThanAPassAmongPillarsInRows) {
  constexpr Shape shape{600, 600};
  std::vector<std::uint8_t> walls(shape.area());
  for (int row = 1; row < shape.rows; row += 20) {
    for (int col = 1; col < shape.cols; col += 20) walls[shape.index_of({row, col})] = 1;
  }
  std::fill_n(&walls[shape.index_of({300, 0})], 597, 1);
  const Grid grid({.shape = shape, .blocked = walls});
  const OwnedEnds ends{{{0, 0}}, {{599, 0}}, {}, {}};
  Effort effort;
  const Rule rule{.moves = Moves::eight};
  EXPECT_TRUE(
      is_best(*JumpSearch().find(grid.data(), rule, ends.view(), effort), grid, ends.view(), rule));
  EXPECT_LT(effort.spent(), TwoQueueSearch::work_of_a_cell * shape.area());
}

TEST(TwoQueueSearch, AgreesWithThePlainSearch) {
  TwoQueueSearch search;
  expect_shortest_with_diagonals(
      5, [&](Random& random, const IndexedGrid& grid, Rule& rule, OwnedEnds& ends) {
        if (random.chance(25)) rule.moves = Moves::four;
        Effort effort;
        return std::optional(search.find(grid.free(), rule, ends.view(), effort));
      });
}

}  // namespace gridroute::test
