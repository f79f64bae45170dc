// The search over corners, on its own.
#include "search/shortest/corner_search.hpp"

#include "planner/measure.hpp"
#include "search/shortest/elbows.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

CornerIndex index_for(const IndexedGrid& grid, Moves moves) {
  CornerFinder finder(grid.free(), moves, CornerCells(grid.free()));
  CornerIndex index{*CornerGraph::build(std::move(finder), max_side), {}};
  index.landmarks = measure_landmarks(index.graph, grid.regions(Contact::sides));
  return index;
}

void expect_shortest_by_corners(const Grid& grid, Moves moves, Random& random) {
  static CornerSearch search;
  const Rule rule{.moves = moves};
  const BitGrid& free = grid.data().free();
  const Regions& regions = grid.data().regions(Contact::sides);
  const CornerIndex index = index_for(grid.data(), moves);
  for (int query = 0; query < 6; ++query) {
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (!free[start] || !free[goal] || regions.of(start) != regions.of(goal)) continue;
    std::optional<Path> path = find_elbow(free, rule, start, goal);
    if (!path) path = search.find(index, start, goal);
    const Question question(grid.data(), {&start, 1}, {&goal, 1}, rule);
    ASSERT_TRUE(is_best(route_along(question, *path), grid, start, goal, rule));
  }
}

}  // namespace

TEST(CornerSearch, AgreesWithThePlainSearch) {
  Random random(5);
  for (int i = 0; i < cases(20'000) && !HasFailure(); ++i) {
    const Grid grid = i % 101 == 0 ? random_grid(random, {130, 150}) : random_grid(random);
    expect_shortest_by_corners(grid, i % 2 == 0 ? Moves::four : Moves::eight, random);
  }
}

TEST(CornerSearch, CopesWithDistancesPastWhatLandmarksHold) {
  // A serpentine of some 90,000 steps, three rows wide, with posts in it.
  constexpr Shape shape{400, 900};
  Random random(6);
  std::vector<std::uint8_t> walls(shape.area());
  for (int row = 3; row < shape.rows; row += 4) {
    std::fill_n(&walls[shape.index_of({row, row % 8 == 3 ? 0 : 2})], shape.cols - 2, 1);
    for (int post = 0; post < 9; ++post)
      walls[shape.index_of({row - 2, random.between(3, 896)})] = 1;
  }
  expect_shortest_by_corners(Grid({.shape = shape, .blocked = walls}), Moves::eight, random);
}

TEST(CornerGraph, GivesUpPastItsLimit) {
  const Grid grid = Grid(Shape{9, 9}).with_zones({{Square{4, 4, 1}}});
  const BitGrid& free = grid.data().free();
  EXPECT_TRUE(CornerGraph::build({free, Moves::eight, CornerCells(free)}, 4));
  EXPECT_FALSE(CornerGraph::build({free, Moves::eight, CornerCells(free)}, 3));
}

}  // namespace gridroute::test
