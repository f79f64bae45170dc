// The two searches over corners, each on its own.
#include "search/shortest/corner_search.hpp"

#include <cmath>

#include "index/corners/landmark_sweeps.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/measure.hpp"
#include "reference/route_checker.hpp"
#include "search/shortest/elbows.hpp"
#include "search/shortest/hierarchy_search.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

CornerGraph graph_of(const Grid& grid, Moves moves) {
  return *CornerGraph::build(grid.data().free(), moves, max_side, max_side);
}

/// Slanting walls of any slope and thickness, whose steps are no pivots, and a few specks.
Grid slanting_walls(Random& random, Shape shape) {
  std::vector<std::uint8_t> walls(shape.area());
  for (int count = random.between(1, 7); count > 0; --count) {
    const Cell middle = random_cell(random, shape);
    const double angle = random.between(0, 628) / 100.0;
    const double half_length = random.between(2, std::max(shape.rows, shape.cols)) / 2.0;
    const double half_width = random.between(5, 40) / 10.0;
    Window::whole(shape).for_each_cell([&](Cell cell) {
      const auto [rows, cols] = cell - middle;
      if (std::abs(rows * std::sin(angle) + cols * std::cos(angle)) <= half_length &&
          std::abs(rows * std::cos(angle) - cols * std::sin(angle)) <= half_width)
        walls[shape.index_of(cell)] = 1;
    });
  }
  for (int specks = random.between(0, 8); specks > 0; --specks)
    walls[shape.index_of(random_cell(random, shape))] ^= 1;
  return Grid({.shape = shape, .blocked = walls});
}

Grid grid_for_case(Random& random, int number) {
  const bool is_large = number % 53 == 0;
  if (number % 3 == 0) {
    return slanting_walls(
        random, is_large ? Shape{140, 150} : Shape{random.between(4, 24), random.between(4, 24)});
  }
  return is_large ? random_grid(random, {130, 150}) : random_grid(random);
}

/// `find` takes two cells of one region.
template <class Find>
void expect_shortest(const Grid& grid, Moves moves, Random& random, Find find) {
  const Rule rule{.moves = moves};
  const BitGrid& free = grid.data().free();
  const Regions& regions = grid.data().regions(Contact::sides);
  for (int query = 0; query < 6; ++query) {
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (!free[start] || !free[goal] || regions.of(start) != regions.of(goal)) continue;
    const Path path = find(start, goal);
    const Question question(grid.data(), {&start, 1}, {&goal, 1}, rule);
    ASSERT_TRUE(is_best(route_along(question, path), grid, start, goal, rule));
    ASSERT_TRUE(path.size() <= 3 || !find_elbow(free, rule, start, goal));
  }
}

void expect_shortest_by_landmarks(const Grid& grid, Moves moves, Random& random) {
  static CornerSearch search;
  CornerIndex index{graph_of(grid, moves), {}};
  const Regions& regions = grid.data().regions(Contact::sides);
  const auto swept = random.chance(50) ? sweep_landmarks(index.graph, regions) : std::nullopt;
  index.landmarks = swept ? *swept : measure_landmarks(index.graph, regions);
  expect_shortest(grid, moves, random,
                  [&](Cell start, Cell goal) { return search.find(index, start, goal); });
}

HierarchyIndex hierarchy_for(const Grid& grid, Moves moves, std::uint32_t twig) {
  CornerGraph graph = graph_of(grid, moves);
  Hierarchy hierarchy(graph, *eliminate(graph, unlimited_work), 0, twig);
  return {std::move(graph), std::move(hierarchy)};
}

/// Some 90,000 steps long and three rows wide, with posts in it.
Grid serpentine(Random& random) {
  constexpr Shape shape{400, 900};
  std::vector<std::uint8_t> walls(shape.area());
  for (int row = 3; row < shape.rows; row += 4) {
    std::fill_n(&walls[shape.index_of({row, row % 8 == 3 ? 0 : 2})], shape.cols - 2, 1);
    for (int post = 0; post < 9; ++post)
      walls[shape.index_of({row - 2, random.between(3, 896)})] = 1;
  }
  return Grid({.shape = shape, .blocked = walls});
}

}  // namespace

TEST(CornerSearch, AgreesWithThePlainSearch) {
  Random random(5);
  for (int i = 0; i < cases(4000) && !HasFailure(); ++i) {
    expect_shortest_by_landmarks(grid_for_case(random, i), i % 4 == 0 ? Moves::four : Moves::eight,
                                 random);
  }
}

TEST(CornerSearch, CopesWithDistancesPastWhatLandmarksHold) {
  Random random(6);
  expect_shortest_by_landmarks(serpentine(random), Moves::eight, random);
}

TEST(HierarchySearch, AgreesWithThePlainSearchWhateverItsTrunk) {
  Random random(7);
  HierarchySearch search;
  constexpr std::array twigs{0U, 0U, 1U, 3U, 15U, 100'000U};
  for (int i = 0; i < cases(6000) && !HasFailure(); ++i) {
    const Grid grid = grid_for_case(random, i);
    const Moves moves = i % 4 == 0 ? Moves::four : Moves::eight;
    const HierarchyIndex index = hierarchy_for(grid, moves, twigs.at(random.between(0, 5)));
    expect_shortest(grid, moves, random,
                    [&](Cell start, Cell goal) { return search.find(index, start, goal).value(); });
  }
}

TEST(HierarchySearch, GivesWayBetweenRegionsAndAnswersAllElseOnLargeGrids) {
  Random random(9);
  HierarchySearch search;
  for (int i = 0; i < cases(40) && !HasFailure(); ++i) {
    const Grid grid =
        i % 2 == 0 ? slanting_walls(random, {90, 120}) : random_grid(random, {70, 90});
    const Rule rule{.moves = i % 3 == 0 ? Moves::four : Moves::eight};
    const HierarchyIndex index = hierarchy_for(grid, rule.moves, i % 4 < 2 ? 0 : 7);
    for (int query = 0; query < 200; ++query) {
      const Cell start = random_free_cell(random, grid);
      const Cell goal = random_free_cell(random, grid);
      if (grid.blocked(start) || grid.blocked(goal)) continue;
      const Route without_index = grid.path(start, goal, rule);
      const std::optional<Path> path = search.find(index, start, goal);
      ASSERT_EQ(path.has_value(), bool{without_index}) << i;
      if (!path) continue;
      const Route route = route_along(Question(grid.data(), {&start, 1}, {&goal, 1}, rule), *path);
      ASSERT_EQ(check_route(grid, {&start, 1}, {&goal, 1}, rule, route), "") << i;
      ASSERT_NEAR(route.cost, without_index.cost, 1e-9) << i;
    }
  }
}

TEST(HierarchySearch, GivesWayOnARouteThatIsTooLongForItsLabels) {
  Random random(8);
  const Grid grid = serpentine(random);
  const HierarchyIndex index = hierarchy_for(grid, Moves::eight, 0);
  HierarchySearch search;
  EXPECT_FALSE(search.find(index, {0, 0}, {398, 0}));
  const Rule rule{.moves = Moves::eight};
  EXPECT_NEAR(gridroute::grid::length_of(search.find(index, {0, 0}, {40, 0}).value(), rule),
              grid.path({0, 0}, {40, 0}, rule).cost, 1e-6);

  grid.prepare(rule);
  EXPECT_EQ(grid.data().hierarchy(Moves::eight), nullptr);
  EXPECT_TRUE(is_best(grid.path({0, 0}, {398, 0}, rule), grid, Cell{0, 0}, Cell{398, 0}, rule));
}

}  // namespace gridroute::test
