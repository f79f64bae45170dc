#include <algorithm>

#include "explain/vast/closing_chain.hpp"
#include "support/fixtures.hpp"
#include "support/zone_cases.hpp"

namespace gridroute::test {
namespace {

constexpr Shape largest_shape{max_side, max_side};
constexpr Cell last_cell{max_side - 1, max_side - 1};

/// The route's cells as a route of the small grid whose top left cell is `corner`.
Route brought_back(Route route, Cell corner) {
  const std::vector<Cell> cells = route.cells();
  route.waypoints.clear();
  for (const Cell cell : cells) extend(route.waypoints, cell - Offset{corner.row, corner.col});
  return route;
}

/// Diamonds that touch tip to tip, down the middle column.
std::vector<Zone> column_of_diamonds(int count) {
  const int pitch = (max_side / count + 1) | 1;
  const int radius = pitch / 2;
  std::vector<Zone> zones;
  zones.reserve(count);
  for (int i = 0; i < count; ++i)
    zones.push_back({Diamond{1.0 * radius + i * pitch, 5e8, 1.0 * radius}});
  return zones;
}

}  // namespace

TEST(VastGrid, ASmallCaseFarOutHasTheSameAnswer) {
  Random random(21);
  for (int i = 0; i < cases(10'000); ++i) {
    const ZoneCase small = random_zone_case(random);
    const auto far = [&](int side) {
      return random.chance(30) ? max_side - side - 20 : random.between(0, max_side - side - 20);
    };
    const Cell corner{far(small.shape.rows), far(small.shape.cols)};
    const ZoneCase vast = placed_far_out(small, corner);
    const Grid grid = vast.grid();
    const Route route = grid.path(vast.starts, vast.goals);
    ASSERT_TRUE(is_best(brought_back(route, corner), small.grid(), small.starts, small.goals))
        << small;

    Explanation explanation = grid.explain(vast.starts, vast.goals);
    ASSERT_EQ(explanation.status, route.status) << small;
    if (route.status != Status::no_route) continue;
    // The rects stand for the small grid's edge, and a chain may run through them.
    std::vector<Zone> named;
    named.reserve(explanation.blocking_zones.size());
    for (const std::size_t zone : explanation.blocking_zones) named.push_back(vast.zones[zone]);
    ASSERT_FALSE(Grid(vast.shape).with_zones(named).path(vast.starts, vast.goals)) << small;
    named.erase(named.begin() + random.between(0, static_cast<int>(named.size()) - 1));
    ASSERT_TRUE(Grid(vast.shape).with_zones(named).path(vast.starts, vast.goals)) << small;
  }
}

TEST(VastGrid, AnOpenGridGivesOneBend) {
  const Route route = Grid(largest_shape).path({0, 0}, last_cell);
  EXPECT_EQ(route.steps, 2 * (max_side - 1LL));
  EXPECT_EQ(route.bends, 1);
  EXPECT_THAT(error_of([&] { route.cells(); }), HasSubstr("too long to list"));
}

TEST(VastGrid, ARouteDoesNotHugAZone) {
  const Grid grid = Grid(largest_shape).with_zones({{Diamond{5e8, 5e8, 3e8}}});
  const Route route = grid.path({500'000'000, 0}, {500'000'000, max_side - 1});
  EXPECT_EQ(route.steps, 1'600'000'001);
  EXPECT_EQ(route.bends, 2);
}

TEST(VastGrid, AStaircaseIsOneLegAndEachStairABend) {
  // Only the main diagonal and the one below it are free.
  const Grid grid = Grid(largest_shape)
                        .with_zones({{Diamond{0, max_side - 1, max_side - 2}},
                                     {Diamond{max_side - 1, 0, max_side - 3}}});
  const Route route = grid.path({0, 0}, last_cell);
  EXPECT_LE(route.waypoints.size(), 6);
  EXPECT_EQ(route.steps, 2 * (max_side - 1LL));
  EXPECT_EQ(route.length, route.steps);
  EXPECT_EQ(route.bends, route.steps - 1);
  EXPECT_THAT(grid.path({7, 7}, {9, 9}).cells(),
              ElementsAre(Cell{7, 7}, Cell{8, 7}, Cell{8, 8}, Cell{9, 8}, Cell{9, 9}));
}

TEST(VastGrid, ALargeGridSkipsTheBitmapAndListsEveryStair) {
  constexpr int last = 59'999;
  const Grid grid = Grid(Shape{last + 1, last + 1})
                        .with_zones({{Diamond{0, last, last - 1}}, {Diamond{last, 0, last - 2}}});
  grid.prepare();
  const std::vector<Query> queries(3, {{0, 0}, {last, last}});
  for (const Route& route : grid.paths(queries, {}, 2)) {
    EXPECT_EQ(route.steps, 2 * last);
    EXPECT_EQ(std::ssize(route.waypoints), route.steps + 1);
  }
  EXPECT_EQ(grid.explain({0, 0}, {0, 5}).status, Status::goal_blocked);
  for (const IndexInfo& index : grid.indexes()) EXPECT_LT(index.bytes, 1'000'000U) << index.name;
}

TEST(VastGrid, ABatchSharesTheGraphBetweenThreads) {
  Random random(22);
  std::vector<Zone> zones(300);
  for (Zone& zone : zones) {
    const Cell centre = random_cell(random, largest_shape);
    zone = {Diamond{1.0 * centre.row, 1.0 * centre.col, 1.0 * random.between(0, 60'000'000)}};
  }
  std::vector<Query> queries(cases(300));
  for (Query& query : queries)
    query = {random_cell(random, largest_shape), random_cell(random, largest_shape)};
  const std::vector<Route> routes = Grid(largest_shape).with_zones(zones).paths(queries, {}, 4);
  const Grid alone = Grid(largest_shape).with_zones(zones);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    ASSERT_EQ(routes[i], alone.path(queries[i].start, queries[i].goal)) << i;
    ASSERT_EQ(routes[i].cost, alone.path(queries[i].goal, queries[i].start).cost) << i;
  }
}

TEST(VastGrid, AChainNamesEveryLinkHoweverLong) {
  for (const int count : {50, static_cast<int>(longest_pruned_chain) + 50}) {
    const Grid grid = Grid(largest_shape).with_zones(column_of_diamonds(count));
    EXPECT_EQ(std::ssize(grid.explain({0, 0}, last_cell).blocking_zones), count);
  }
}

TEST(VastGrid, ABlockedEndHasANearestFreeCell) {
  const Grid grid = Grid(largest_shape).with_zones({{Diamond{5e8, 5e8, 2e8 - 1}, "storm"}});
  EXPECT_EQ(grid.explain({0, 0}, {500'000'000, 500'000'000}).message,
            "the goal 500000000,500000000 is inside zone storm; the nearest free cell is "
            "400000000,400000000");
}

TEST(VastGrid, WhatNeedsABitmapIsRefusedWithItsCause) {
  const Grid open(largest_shape);
  const Cell origin{0, 0};
  const auto expect_refusal = [&](const Grid& grid, const Rule& rule, std::string_view cause) {
    const auto refusal = testing::AllOf(HasSubstr(cause), HasSubstr("125 PB"));
    EXPECT_THAT(error_of([&] { grid.path(origin, origin, rule); }), refusal);
    EXPECT_THAT(error_of([&] { grid.paths(std::vector<Query>(1), rule); }), refusal);
    EXPECT_THAT(error_of([&] { grid.prepare(rule); }), refusal);
    EXPECT_THAT(error_of([&] { grid.explain(origin, origin, rule); }), refusal);
  };
  expect_refusal(open, {.moves = Moves::eight}, "moves 8");
  expect_refusal(open, {.minimize = Minimize::bends}, "minimize");
  expect_refusal(open, {.bend_cost = 1}, "bend cost");
  expect_refusal(open, {.leave = Heading::east}, "leave");
  expect_refusal(open, {.arrive = Heading::east}, "arrive");
  expect_refusal(open, {.nearest = true}, "nearest");
  expect_refusal(open.with_clearance(2), {}, "clearance");
  expect_refusal(open.with_zones({{Square{}}, {Circle{9, 9, 2}}}), {}, "zone 1 (circle 9 9 2)");
  EXPECT_THAT(error_of([&] { open.paths(std::vector<Query>{{.leave = Heading::east}}); }),
              HasSubstr("leave"));
  EXPECT_THAT(error_of([&] { open.field({&origin, 1}); }), HasSubstr("8 EB"));
}

TEST(VastGrid, NumbersPastTheLimitAreRefused) {
  EXPECT_THAT(error_of([] { Grid(Shape{max_side + 1, 5}).shape(); }), HasSubstr("1000000000"));
  EXPECT_THAT(
      error_of([] { Grid(largest_shape).with_zones({{Diamond{0, 0, 4294967297.0}}}).shape(); }),
      HasSubstr("4294967297"));
  const Grid grid = Grid(largest_shape)
                        .with_zones({{Diamond{max_side, max_side, max_side}},
                                     {Diamond{-max_side, -max_side, max_side}},
                                     {Diamond{0, 0, max_side - 4}}});
  EXPECT_EQ(grid.path({max_side - 2, 0}, {0, max_side - 2}).steps, 2 * (max_side - 2LL));
}

}  // namespace gridroute::test
