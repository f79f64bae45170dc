#include <cmath>

#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/fixtures.hpp"
#include "support/zone_cases.hpp"

namespace gridroute::test {
namespace {

Rule random_moves(Random& random) {
  return {.moves = random.chance(50) ? Moves::four : Moves::eight,
          .corners = static_cast<Corners>(random.between(0, 2))};
}

Rule with_some_headings(Random& random, Rule rule) {
  for (std::optional<Heading>* heading : {&rule.leave, &rule.arrive}) {
    const int number = rule.moves == Moves::four ? 2 * random.between(0, 3) : random.between(0, 7);
    if (random.chance(30)) *heading = static_cast<Heading>(number);
  }
  return rule;
}

std::vector<Cell> some_ends(Random& random, const Grid& grid) {
  std::vector<Cell> ends{random_free_cell(random, grid)};
  while (random.chance(25)) ends.push_back(random_cell(random, grid.shape()));
  return ends;
}

Shape small_shape(Random& random) { return {random.between(1, 12), random.between(1, 12)}; }

/// The distance from `cell` to the nearest cell that is `blocked`, or is not.
double distance_to(const Grid& grid, Cell cell, bool blocked) {
  double least = INFINITY;
  for (int row = 0; row < grid.shape().rows; ++row) {
    for (int col = 0; col < grid.shape().cols; ++col) {
      if (grid.blocked({row, col}) != blocked) continue;
      least = std::min(least, std::hypot(row - cell.row, col - cell.col));
    }
  }
  return least;
}

}  // namespace

TEST(Explain, TheZonesNamedCloseTheWayAndEachIsNeeded) {
  Random random(31);
  int chains = 0;
  for (int i = 0; i < cases(10'000); ++i) {
    const Shape shape = random_shape(random);
    const Grid walls = random.chance(50)
                           ? Grid(shape)
                           : Grid({.shape = shape, .blocked = random_walls(random, shape)});
    std::vector<Zone> zones(random.between(0, 14));
    for (Zone& zone : zones) zone = random_zone(random, shape);
    const Grid grid = walls.with_zones(zones);
    const std::vector<Cell> starts = some_ends(random, grid);
    const std::vector<Cell> goals = some_ends(random, grid);
    const Rule rule = random_moves(random);
    const Explanation explanation = grid.explain(starts, goals, rule);
    ASSERT_EQ(explanation.status, grid.path(starts, goals, rule).status) << i;
    if (explanation.status != Status::no_route) continue;
    ASSERT_TRUE(close_the_way(explanation.blocking_zones, zones, walls, starts, goals, rule)) << i;
    ASSERT_EQ(explanation.blocking_zones.empty(), explanation.message.starts_with("walls")) << i;
    chains += explanation.blocking_zones.size() > 1 ? 1 : 0;
  }
  EXPECT_GE(chains, cases(10'000) / 100);
}

TEST(Explain, TheClosingClearanceIsTheLeastThatCloses) {
  Random random(32);
  for (int i = 0; i < cases(10'000); ++i) {
    const Grid bare = random_grid(random, small_shape(random));
    const Grid grid = bare.with_clearance(random.between(2, 8) / 2.0);
    const std::vector<Cell> starts = some_ends(random, grid);
    const std::vector<Cell> goals = some_ends(random, grid);
    const Rule rule = with_some_headings(random, random_moves(random));
    const auto opens = [&](const Grid& tried) {
      return plain_has_route(tried, starts, goals, rule);
    };
    const Explanation explanation = grid.explain(starts, goals, rule);
    ASSERT_EQ(explanation.status, grid.path(starts, goals, rule).status) << i;
    ASSERT_EQ(explanation.closing_clearance.has_value(), opens(bare) && !opens(grid)) << i;
    if (!explanation.closing_clearance) continue;
    const double closing = *explanation.closing_clearance;
    ASSERT_FALSE(opens(bare.with_clearance(closing))) << i;
    ASSERT_TRUE(opens(bare.with_clearance(closing - 1e-6))) << i;
    ASSERT_DOUBLE_EQ(distance_to(bare, explanation.pinch.value(), true), closing) << i;
    ASSERT_TRUE(explanation.blocking_zones.empty()) << i;
  }
}

TEST(Explain, TheNearestFreeCellIsNearest) {
  Random random(33);
  for (int i = 0; i < cases(3000); ++i) {
    const Grid grid = random_grid(random).with_clearance(random.between(0, 3));
    const Cell start = random_cell(random, grid.shape());
    if (!grid.blocked(start)) continue;
    const std::optional<Cell> found = grid.explain(start, start).nearest_free;
    ASSERT_TRUE(!found || !grid.blocked(*found)) << i;
    ASSERT_DOUBLE_EQ(found ? std::hypot(found->row - start.row, found->col - start.col) : INFINITY,
                     distance_to(grid, start, false))
        << i;
  }
}

TEST(Explain, NamesZonesOrWalls) {
  const Grid grid =
      Grid(Shape{5, 9})
          .with_zones(
              {{Rect{0, 4, 2, 4}, "roadworks"}, {Diamond{0, 7, 0}}, {Square{4, 4, 1}, "market"}});
  const Explanation explanation = grid.explain({2, 0}, {2, 8});
  EXPECT_EQ(explanation.message, "zones roadworks and market close the way");
  EXPECT_THAT(explanation.blocking_zones, ElementsAre(0, 2));
  const Grid walled = grid_of({".#."});
  EXPECT_EQ(walled.explain({0, 0}, {0, 2}).message, "walls close the way");
  EXPECT_EQ(walled.with_zones({{Diamond{0, 1, 0}}}).explain({0, 0}, {0, 2}).message,
            "walls alone close the way");
  EXPECT_EQ(walled.explain({0, 0}, {0, 0}).message, "there is a route");
}

TEST(Explain, ALongChainIsToldByNumbers) {
  std::vector<Zone> zones;
  zones.reserve(8);
  for (int row = 0; row < 8; ++row) zones.push_back({Square{1.0 * row, 1, 0}});
  zones[1].name = "gate";
  EXPECT_EQ(Grid(Shape{8, 3}).with_zones(zones).explain({0, 0}, {0, 2}).message,
            "zones 0, gate, 2, 3, 4 and 3 more close the way");
}

TEST(Explain, ThePinchIsTheDoorAndNotAWallOnTheWay) {
  const Grid grid = grid_of({".........#....", ".........#....", "..............", "..............",
                             "..............", ".........#....", "....#....#....", "....#....#....",
                             "....#....#...."})
                        .with_clearance(2);
  const Explanation explanation = grid.explain({8, 0}, {8, 13});
  EXPECT_EQ(explanation.message,
            "the clearance closes the way at 3,9; there is a route with a clearance below 2");
  EXPECT_EQ(explanation.pinch, (Cell{3, 9}));
}

TEST(Explain, EachClearanceBelowTheOneInTheMessageWorks) {
  const Grid grid = grid_of({"#...", "....", "...."}).with_clearance(4);
  EXPECT_THAT(grid.explain({2, 3}, {2, 3}).message, testing::EndsWith("below 3.605"));  // √13
}

TEST(Explain, ABlockedEndNamesItsCause) {
  const Grid grid =
      grid_of({"#......"}).with_zones({{Diamond{0, 6, 0}, "a"}, {Diamond{0, 6, 0}, "b"}});
  EXPECT_EQ(grid.explain({0, 0}, {0, 3}).message,
            "the start 0,0 is a wall; the nearest free cell is 0,1");
  const Explanation in_zones = grid.explain({0, 3}, {0, 6});
  EXPECT_EQ(in_zones.message, "the goal 0,6 is inside zones a and b; the nearest free cell is 0,5");
  EXPECT_THAT(in_zones.blocking_zones, ElementsAre(0));
  const Explanation too_near = grid.with_clearance(2).explain({0, 2}, {0, 3});
  EXPECT_EQ(too_near.message,
            "the start 0,2 is within the clearance of an obstacle; the nearest free cell is 0,3; "
            "there is a route with a clearance below 2");
  EXPECT_EQ(too_near.pinch, (Cell{0, 2}));
  const Explanation several =
      grid.explain(std::vector<Cell>{{0, 3}}, std::vector<Cell>{{0, 0}, {0, 6}});
  EXPECT_THAT(several.message, HasSubstr("every goal is blocked: the first, 0,0, is a wall"));
  EXPECT_THAT(several.blocking_zones, ElementsAre(0));
}

TEST(Explain, NamesUnknownSpaceInWorldUnits) {
  GridModel model = grid_of({"...#.."}).data();
  BitGrid unknown(model.shape);
  unknown.set({0, 3});
  model.unknown = std::make_shared<const BitGrid>(std::move(unknown));
  model.frame = Frame{.resolution = 0.5, .unit = "m"};
  const Grid grid = make_grid(model);
  const Rule world{.units = Units::world};
  EXPECT_EQ(grid.explain({0, 0}, {0, 3}, world).message,
            "the goal 1.75,0.25 is in unknown space; the nearest free cell is 1.25,0.25");
  EXPECT_EQ(grid.explain({0, 0}, {0, 5}, world).message, "walls and unknown space close the way");
  const Explanation narrow = grid.with_clearance(1, Units::world).explain({0, 0}, {0, 2}, world);
  EXPECT_EQ(narrow.closing_clearance, 0.5);
  EXPECT_THAT(narrow.message, HasSubstr("below 0.5 m"));
}

TEST(Explain, NamesTheHeadingThatCannotBeObeyed) {
  const Grid corridor(Shape{1, 5});
  EXPECT_EQ(
      corridor.explain({0, 1}, {0, 3}, {.leave = Heading::west, .arrive = Heading::east}).message,
      "the heading is the cause; a route to the goal cannot leave heading west");
  EXPECT_EQ(
      corridor.explain({0, 1}, {0, 3}, {.leave = Heading::east, .arrive = Heading::west}).message,
      "the heading is the cause; a route to the goal cannot arrive heading west");
  const Grid ring = grid_of({"...", ".#.", "..."});
  EXPECT_EQ(ring.explain({0, 1}, {2, 1}, {.leave = Heading::east, .arrive = Heading::east}).message,
            "the headings are the cause; a route to the goal cannot leave heading east and "
            "arrive heading east");
}

// `Rule::nearest` shares the random questions above.
TEST(Nearest, EndsAtTheCheapestOfTheReachableCellsNearestAGoal) {
  Random random(34);
  for (int i = 0; i < cases(3000); ++i) {
    const Grid grid = random_grid(random, {random.between(1, 7), random.between(1, 7)});
    const std::vector<Cell> starts = some_ends(random, grid);
    std::vector<Cell> goals = some_ends(random, grid);
    goals[0] = random_cell(random, grid.shape());
    Rule rule = with_some_headings(random, random_moves(random));
    rule.minimize = static_cast<Minimize>(random.between(0, 3));
    rule.nearest = true;
    const auto shortfall = [&](Cell cell) {
      double least = INFINITY;
      for (const Cell goal : goals)
        least = std::min(least, std::sqrt(squared_distance(cell, goal)));
      return least;
    };
    std::vector<Cell> best;
    for (int place = 0; place < grid.shape().area(); ++place) {
      const Cell cell{place / grid.shape().cols, place % grid.shape().cols};
      if (!best.empty() && shortfall(cell) > shortfall(best[0])) continue;
      if (!plain_has_route(grid, starts, {&cell, 1}, rule)) continue;
      if (!best.empty() && shortfall(cell) < shortfall(best[0])) best.clear();
      best.push_back(cell);
    }
    Route route = grid.path(starts, goals, rule);
    ASSERT_EQ(grid.explain(starts, goals, rule).status, route.status) << i;
    ASSERT_EQ(route.status == Status::start_blocked, best.empty()) << i;
    if (best.empty()) continue;
    ASSERT_EQ(route.status, shortfall(best[0]) == 0 ? Status::found : Status::partial) << i;
    const Cell end = route.waypoints.back();
    ASSERT_EQ(std::sqrt(squared_distance(end, goals.at(route.goal_index))), shortfall(best[0]))
        << i;
    route.status = Status::found;
    route.goal_index = std::ranges::find(best, end) - best.begin();
    ASSERT_TRUE(is_best(route, grid, starts, best, rule)) << i;
  }
}

TEST(Nearest, BreaksATieByCostInABatchToo) {
  const Grid grid = grid_of({".....", "..#..", "....."});
  const std::vector<Query> queries{{{1, 4}, {1, 2}}, {{1, 0}, {1, 2}}};
  const std::vector<Route> routes = grid.paths(queries, {.nearest = true});
  EXPECT_EQ(routes[0].status, Status::partial);
  EXPECT_THAT(routes[0].waypoints, ElementsAre(Cell{1, 4}, Cell{1, 3}));
  EXPECT_THAT(routes[1].waypoints, ElementsAre(Cell{1, 0}, Cell{1, 1}));
}

}  // namespace gridroute::test
