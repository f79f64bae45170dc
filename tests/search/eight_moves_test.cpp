// The searches for the shortest route with eight moves, each on its own.
#include "planner/measure.hpp"
#include "search/shortest/jump_search.hpp"
#include "search/shortest/two_queue_search.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Checks `search` under each corner rule, on random grids with two free ends.
template <class Search>
void expect_shortest_with_diagonals(Search search) {
  Random random(8);
  for (int done = 0; done < cases(30'000);) {
    const Grid grid = done % 100 == 0 ? random_grid(random, {130, 200}) : random_grid(random);
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (grid.blocked(start) || grid.blocked(goal) || start == goal) continue;
    const Rule rule{.moves = Moves::eight, .corners = static_cast<Corners>(++done % 3)};
    const Question question(grid.data(), {&start, 1}, {&goal, 1}, rule);
    const Route route = route_along(question, search(grid.data(), rule, start, goal));
    ASSERT_TRUE(is_best(route, grid, start, goal, rule)) << done;
  }
}

}  // namespace

TEST(JumpSearch, AgreesWithThePlainSearch) {
  JumpSearch search;
  expect_shortest_with_diagonals([&](const IndexedGrid& grid, Rule rule, Cell start, Cell goal) {
    const std::optional<Path> within_budget = search.find(grid, rule, start, goal, 10);
    return within_budget ? *within_budget : *search.find(grid, rule, start, goal, max_side);
  });
}

TEST(TwoQueueSearch, AgreesWithThePlainSearch) {
  TwoQueueSearch search;
  expect_shortest_with_diagonals([&](const IndexedGrid& grid, Rule rule, Cell start, Cell goal) {
    return search.find(grid.free(), rule, start, goal);
  });
}

}  // namespace gridroute::test
