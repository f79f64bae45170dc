// The searches for the shortest route with four moves, each on its own.
#include "planner/measure.hpp"
#include "search/shortest/detour_flood.hpp"
#include "search/shortest/elbows.hpp"
#include "search/shortest/run_search.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Checks `search`, and the tidying of its routes, on random grids with free ends.
template <class Search>
void expect_shortest_routes(Search search) {
  Random random(1);
  for (int done = 0; done < cases(100'000);) {
    const Grid grid = random_grid(random);
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (grid.blocked(start) || grid.blocked(goal)) continue;
    const std::optional<Path> path = search(grid.data(), start, goal);
    if (!path) continue;
    const Rule rule;
    const Question question(grid.data(), {&start, 1}, {&goal, 1}, rule);
    const Path tidy = tidied(grid.data().free(), rule, *path);
    ASSERT_LE(tidy.size(), path->size());
    ASSERT_TRUE(is_best(route_along(question, ++done % 2 == 0 ? *path : tidy), grid, start, goal));
  }
}

}  // namespace

TEST(DetourFlood, AgreesWithThePlainSearch) {
  DetourFlood flood;
  expect_shortest_routes([&](const IndexedGrid& grid, Cell start, Cell goal) {
    flood.begin(grid.free(), start, goal);
    std::optional<Path> path;
    while (!path) path = flood.resume(7);
    return path;
  });
}

TEST(RunSearch, AgreesWithThePlainSearch) {
  RunSearch search;
  expect_shortest_routes([&](const IndexedGrid& grid, Cell start, Cell goal) {
    return search.find(grid.runs(), grid.shape, start, goal);
  });
}

TEST(Elbows, ReplaceAStaircaseInTheOpen) {
  const Grid grid = grid_of({"....", "....", "....", "#..."});
  const Path stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 3}};
  EXPECT_THAT(tidied(grid.data().free(), {}, stairs),
              ElementsAre(Cell{0, 0}, Cell{0, 3}, Cell{3, 3}));
}

TEST(Elbows, ReplaceJogsWithEightMoves) {
  const Path jogs{{0, 0}, {1, 1}, {1, 3}, {2, 4}, {2, 6}};
  EXPECT_THAT(tidied(BitGrid::filled({3, 7}), {.moves = Moves::eight}, jogs),
              ElementsAre(Cell{0, 0}, Cell{2, 2}, Cell{2, 6}));
}

}  // namespace gridroute::test
