// The searches for the shortest route with four moves, each on its own.
#include "planner/facade/grid_data.hpp"
#include "search/bends/tie_flood.hpp"
#include "search/shortest/detour_flood.hpp"
#include "search/shortest/elbows.hpp"
#include "search/shortest/run_search.hpp"
#include "support/fixtures.hpp"
#include "support/search_cases.hpp"

namespace gridroute::test {
namespace {

/// Checks `search`, and the tidying of its routes, on random grids with free ends.
template <class Search>
void expect_shortest_routes(Search search) {
  Random random(1);
  for (int done = 0; done < cases(50'000);) {
    const Grid grid = random_grid(random);
    OwnedEnds ends = random_free_ends(random, grid, 5, 1);
    if (ends.empty()) continue;
    add_end_costs(random, ends, Moves::four);
    const Path path = search(grid.data(), ends.view());
    const Path tidy = tidied(grid.data().free(), {}, path);
    ASSERT_LE(tidy.size(), path.size());
    ASSERT_TRUE(is_best(++done % 2 == 0 ? path : tidy, grid, ends.view(), {}));
  }
}

}  // namespace

TEST(DetourFlood, AgreesWithThePlainSearch) {
  DetourFlood flood;
  expect_shortest_routes([&](const IndexedGrid& grid, Ends ends) {
    flood.begin(grid.free(), ends);
    while (true) {
      Effort effort(7 * DetourFlood::work_of_a_word);
      if (const std::optional<Path> path = flood.resume(effort)) return *path;
    }
  });
}

TEST(RunSearch, AgreesWithThePlainSearch) {
  RunSearch search;
  expect_shortest_routes([&](const IndexedGrid& grid, Ends ends) {
    Effort effort;
    return *search.find(grid.runs(), ends, effort);
  });
}

TEST(TieFlood, AgreesWithThePlainSearch) {
  Random random(4);
  DetourFlood shortest;
  TieFlood flood;
  for (int i = 0; i < cases(20'000); ++i) {
    const Grid grid = i % 100 == 0 ? random_grid(random, {60, 200}) : random_grid(random);
    const OwnedEnds ends = random_free_ends(random, grid, 1, 1);
    if (ends.empty()) continue;
    const Path path = flood.find(shortest, grid.data().free(), ends.view());
    ASSERT_TRUE(is_best(path, grid, ends.view(), {.minimize = Minimize::cost_then_bends})) << i;
  }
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

TEST(Elbows, KeepTheRulesHeadings) {
  const Path stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}};
  const BitGrid free = BitGrid::filled({3, 3});
  EXPECT_THAT(tidied(free, {.leave = Heading::south, .arrive = Heading::east}, stairs),
              ElementsAre(Cell{0, 0}, Cell{2, 0}, Cell{2, 2}));
}

}  // namespace gridroute::test
