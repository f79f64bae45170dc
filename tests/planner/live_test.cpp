// A map that changes, against fresh grids with the same cells and against the plain search.
#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

#include "base/deadline.hpp"
#include "planner/facade/grid_data.hpp"
#include "search/blocks/landmark_survey.hpp"
#include "support/fixtures.hpp"
#include "support/mirror.hpp"
#include "support/stops.hpp"

namespace gridroute::test {
namespace {

/// All that searches read of a grid's cells.
std::vector<double> cells_as_seen(const Grid& grid) {
  const IndexedGrid& data = grid.data();
  std::vector<double> seen{static_cast<double>(data.cells_per_run())};
  if (data.costs)
    seen.insert(seen.end(), {data.costs->least(), data.costs->mean(), data.costs->greatest(),
                             static_cast<double>(data.costs->dear_cells())});
  Window::whole(data.shape).for_each_cell([&](Cell cell) {
    for (const bool bit : {data.free()[cell], data.off_the_walls()[cell], data.bare().free()[cell],
                           data.free_columns()[{cell.col, cell.row}]})
      seen.push_back(bit ? 1 : 0);
    if (data.costs && !data.is_wall(cell)) seen.push_back((*data.costs)[cell]);
  });
  return seen;
}

void edit_anyhow(Random& random, Mirror& mirror, LiveGrid& live) {
  const Cell place = random_cell(random, live.shape());
  switch (random.between(0, 9)) {
    case 0: mirror.edit_links(random, live); break;
    case 1:
    case 2: mirror.edit_zones(random, live); break;
    case 3: mirror.edit_costs(random, live, place); break;
    default: mirror.edit_walls(random, live, place);
  }
}

Grid with_any_margins(Random& random, Grid grid) {
  if (random.chance(40)) grid = grid.with_clearance(random.between(1, 5) / 2.0);
  return random.chance(30) ? grid.with_inflation({random.between(2, 14) / 2.0}) : grid;
}

/// Open enough for long routes, and for each index.
Grid town_of(Random& random, Shape shape, bool has_costs) {
  LiveGrid live = Grid(shape).live();
  Mirror mirror(live.snapshot());
  for (int i = random.between(0, static_cast<int>(shape.area() / 120)); i > 0; --i) {
    mirror.edit_walls(random, live, random_cell(random, shape));
    if (has_costs && i % 2 == 0) live.set({.costs = {{random_cell(random, shape), 1.5}}});
  }
  return has_costs ? live.snapshot().with_inflation({3}) : live.snapshot();
}

testing::AssertionResult has_batches_like(const LiveGrid& live, const Grid& fresh, const Rule& rule,
                                          Random& random) {
  std::vector<Query> queries(12);
  for (Query& query : queries)
    query = {random_free_cell(random, fresh), random_free_cell(random, fresh)};
  const std::vector<Route> routes = live.paths(queries, rule, 1);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const Route wanted = fresh.path(queries[i].start, queries[i].goal, rule);
    if (routes[i].status != wanted.status ||
        (wanted && std::abs(routes[i].cost - wanted.cost) > 1e-9 * wanted.cost))
      return testing::AssertionFailure() << routes[i].cost << " is not " << wanted.cost;
  }
  return is_best(routes[0], fresh, queries[0].start, queries[0].goal, rule);
}

Grid with_faint_costs(Random& random, Shape shape) {
  std::vector<double> costs(shape.area());
  for (double& cost : costs) cost = 1 + random.between(0, 100) / 1e4;
  return Grid(Layers{.shape = shape, .costs = std::span(costs)});
}

}  // namespace

TEST(LiveGrid, AnswersAsAFreshGridUnderEveryRule) {
  Random random(191);
  for (int i = 0; i < cases(500); ++i) {
    auto [grid, rule] =
        random_setting(random, {random.between(1, 24), random.between(1, 80)}, 5, 8);
    grid = with_any_margins(random, grid);
    Mirror mirror(grid);
    LiveGrid live = grid.live();
    const std::vector<Cell> goals = random_ends(random, grid);
    Follower follower = live.follow(goals, rule);
    for (int edit = 0; edit < 6; ++edit) {
      edit_anyhow(random, mirror, live);
      const Grid fresh = mirror.fresh();
      const std::vector starts{random_free_cell(random, fresh)};
      const Route route = live.path(starts, goals, rule);
      ASSERT_TRUE(is_best(route, fresh, starts, goals, rule)) << i;
      ASSERT_EQ(route.waypoints, fresh.path(starts, goals, rule).waypoints) << i;
      ASSERT_EQ(live.explain(starts, goals, rule).message,
                fresh.explain(starts, goals, rule).message)
          << i;
      const Route followed = follower.path(starts[0]);
      ASSERT_EQ(followed.status, route.status) << i;
      if (followed.waypoints != route.waypoints) {
        ASSERT_TRUE(is_best(followed, fresh, starts, goals, rule)) << i;
      }
    }
  }
}

TEST(LiveGrid, PatchesWhatAFreshGridWouldBuildAndLeavesSnapshotsAlone) {
  Random random(192);
  for (int i = 0; i < cases(120); ++i) {
    Grid grid = with_any_margins(
        random,
        random_setting(random, {random.between(30, 90), random.between(50, 200)}, 3, 0).grid);
    if (random.chance(15)) grid = grid.with_clearance(17);
    Mirror mirror(grid);
    LiveGrid live = grid.live();
    std::vector<double> held = cells_as_seen(grid);
    for (int edit = 0; edit < 8; ++edit) {
      edit_anyhow(random, mirror, live);
      const std::vector<double> seen = cells_as_seen(live.snapshot());
      ASSERT_TRUE(seen == cells_as_seen(mirror.fresh())) << i << ' ' << edit;
      if (edit % 4 != 3) continue;
      ASSERT_TRUE(held == cells_as_seen(grid)) << i << ' ' << edit;
      grid = live.snapshot();
      held = seen;
    }
  }
}

TEST(LiveGrid, WhatItWasPreparedWithFollowsTheEdits) {
  Random random(193);
  for (int i = 0; i < cases(60); ++i) {
    const Shape shape{random.between(60, 90), random.between(70, 140)};
    const Grid grid = town_of(random, shape, i % 3 == 0);
    const Rule rule = i % 3 == 0 ? random_cost_rule(random)
                                 : Rule{.moves = random.chance(50) ? Moves::four : Moves::eight};
    Mirror mirror(grid);
    LiveGrid live = grid.live();
    live.prepare(rule);
    Grid held = grid;
    for (int frame = 0; frame < 15; ++frame) {
      for (int edit = random.between(1, 3); edit > 0; --edit) {
        if (i % 3 != 2 && random.chance(30))
          mirror.edit_costs(random, live, random_cell(random, shape));
        if (random.chance(10)) held = live.snapshot();
        mirror.edit_walls(random, live, random_cell(random, shape));
      }
      ASSERT_TRUE(has_batches_like(live, mirror.fresh(), rule, random)) << i;
    }
  }
}

TEST(LiveGrid, BuildsNoRegionsAfterAnEditWhereNoIndexFollowsIt) {
  Random random(198);
  constexpr Shape shape{60, 200};
  std::vector<std::uint8_t> walls(shape.area());
  for (std::size_t i = shape.cols; i < walls.size(); ++i) walls[i] = random.chance(30) ? 1 : 0;
  LiveGrid live = Grid({.shape = shape, .blocked = walls}).live();
  live.prepare();
  live.add_zone({Rect{30, 0, 30, 20}});
  EXPECT_EQ(live.path({0, 0}, {0, 199}).cost, 199);
  EXPECT_EQ(std::ranges::count(live.indexes(), "regions", &IndexInfo::name), 0);
}

TEST(Follower, StaysExactAsItWalksAmongEdits) {
  Random random(194);
  PlanTrace trace;
  for (int i = 0; i < cases(80); ++i) {
    const Shape shape{random.between(20, 80), random.between(40, 110)};
    const Grid grid = town_of(random, shape, i % 4 != 0);
    Rule rule = random_cost_rule(random);
    if (random.chance(10)) rule.max_cost = 90;
    Mirror mirror(grid);
    LiveGrid live = grid.live();
    const std::vector<Cell> goals = random_ends(random, grid);
    Follower follower = live.follow(goals, rule);
    Cell position = random_free_cell(random, grid);
    for (int tick = 0; tick < 20; ++tick) {
      const Cell place = random.chance(60) ? Cell{std::max(position.row - 12, 0), position.col}
                                           : random_cell(random, shape);
      if (random.chance(60)) mirror.edit_walls(random, live, place);
      if (i % 4 != 0 && random.chance(30)) mirror.edit_costs(random, live, place);
      const Grid fresh = mirror.fresh();
      const Route route = follower.path(position, {.trace = &trace});
      ASSERT_TRUE(is_best(route, fresh, {&position, 1}, goals, rule)) << i << ' ' << tick;
      position =
          route.steps > 3 && random.chance(85) ? route.cells()[3] : random_free_cell(random, fresh);
    }
  }
  for (const std::string_view name : {"the last route", "kept search"}) {
    const auto stage = std::ranges::find(trace.stages, name, &PlanTrace::Stage::name);
    ASSERT_NE(stage, trace.stages.end());
    EXPECT_GT(stage->answers, 0) << name;
  }
}

TEST(Follower, StaysExactAsItJumpsAlongACorridor) {
  Random random(196);
  for (int i = 0; i < cases(60); ++i) {
    const Grid grid = with_faint_costs(random, {random.between(15, 32), 300});
    LiveGrid live = grid.live();
    const Cell goal{7, 150};
    Follower follower = live.follow(goal);
    for (int tick = 0; tick < 30; ++tick) {
      if (const Cell cell = random_cell(random, grid.shape()); cell.row != goal.row)
        live.set({.blocked = {cell}});
      const Cell position{goal.row, std::array{0, 152, 299}.at(random.between(0, 2))};
      const int looks = random.between(0, 3);
      if (random.chance(20)) follower.path(position, {.stop = Countdown(looks)});
      ASSERT_NEAR(follower.path(position).cost, live.path(position, goal).cost, 1e-9)
          << i << ' ' << tick;
    }
  }
}

TEST(Follower, GoesOnWhereItWasStopped) {
  Random random(195);
  LiveGrid live = with_faint_costs(random, {300, 300}).live();
  const Rule rule{.moves = Moves::eight};
  Follower follower = live.follow({0, 0}, rule);
  Route route{.status = Status::stopped};
  int calls = 0;
  for (; route.status == Status::stopped && calls < 99; ++calls) {
    live.set({.blocked = {{290, 100 + calls}}});
    route = follower.path({299, 299}, {.stop = Countdown(5)});
  }
  EXPECT_GT(calls, 1);
  EXPECT_TRUE(is_best(route, live.snapshot(), {299, 299}, {0, 0}, rule));
}

TEST(Follower, SeesAtOnceThatItIsWalledIn) {
  LiveGrid live = Grid(Shape{300, 300}).with_inflation({2}).live();
  live.set({.blocked = {{0, 1}, {1, 0}}});
  PlanTrace trace;
  EXPECT_EQ(live.follow({299, 299}).path({0, 0}, {.trace = &trace}).status, Status::no_route);
  EXPECT_EQ(std::ranges::count(trace.stages, "kept search", &PlanTrace::Stage::name), 0);
}

TEST(LiveGrid, MendsItsLandmarksUnlessThatHasBeenCutShort) {
  Random random(197);
  LiveGrid live = with_faint_costs(random, {300, 300}).live();
  const auto has_landmarks = [&] {
    return std::ranges::count(live.indexes(), "landmarks among costs", &IndexInfo::name) > 0;
  };
  const auto blocks_mended = [&] {
    return live.snapshot().data().cost_landmarks({}, survey_landmarks).wear.blocks_mended;
  };
  live.prepare();
  live.set({.costs = {{{100, 100}, 0.9}}});
  live.path({0, 0}, {299, 299});
  EXPECT_TRUE(has_landmarks());
  EXPECT_GT(blocks_mended(), 0);

  const std::vector costs(900, 0.9);
  live.paste({150, 150}, {.shape = {30, 30}, .costs = std::span(costs)});
  EXPECT_EQ(live.path({0, 0}, {299, 299}, {}, {.stop = Countdown(3)}).status, Status::stopped);
  EXPECT_TRUE(is_best(live.path({0, 0}, {299, 299}), live.snapshot(), {0, 0}, {299, 299}, {}));
  EXPECT_FALSE(has_landmarks());
  live.prepare();
  EXPECT_TRUE(has_landmarks());
}

TEST(LiveGrid, AnEditIsNotStoppedByTheQuestionThatItInterrupts) {
  const Grid grid = Grid(Shape{300, 300}).with_inflation({9});
  LiveGrid live = grid.live();
  const std::vector<std::uint8_t> walls(10'000, 1);
  LiveGrid calm = grid.live();
  calm.paste({50, 50}, {{100, 100}, walls});
  with_deadline({.stop = Countdown(0)}, [&] { live.paste({50, 50}, {{100, 100}, walls}); });
  EXPECT_TRUE(cells_as_seen(live.snapshot()) == cells_as_seen(calm.snapshot()));
}

TEST(Follower, CatchesUpWithMoreEditsThanAreRemembered) {
  std::optional live = Grid(Shape{9, 40}).live();
  Follower follower = live->follow({4, 39});
  EXPECT_EQ(follower.path({4, 0}).cost, 39);
  live->set({.blocked = {{4, 20}}});
  for (int i = 0; i < 20'000; ++i) live->set({.costs = {{{0, 0}, 2.0 + i}}});
  live.reset();
  EXPECT_EQ(follower.path({4, 0}).cost, 41);
}

TEST(LiveGrid, ABadEditChangesNothing) {
  LiveGrid live = grid_of({"....", ".#..", "...."}).with_inflation({1}).live();
  live.set({.costs = {{{2, 2}, HUGE_VAL}}});
  const std::vector<double> before = cells_as_seen(live.snapshot());
  const std::vector<std::uint8_t> walls(4, 1);
  const std::vector costs{1.0, 2.0, -3.0, 4.0};
  EXPECT_THAT(error_of([&] { live.set({.blocked = {{0, 0}, {3, 0}}}); }),
              HasSubstr("3,0 is outside"));
  EXPECT_THAT(error_of([&] { live.set({.blocked = {{0, 0}}, .free = {{2, 2}}}); }),
              HasSubstr("no finite cost"));
  EXPECT_THAT(error_of([&] { live.set({.costs = {{{0, 0}, 2}, {{0, 1}, 9e289}}}); }),
              HasSubstr("with the inflation"));
  EXPECT_THAT(error_of([&] { live.paste({2, 0}, {{2, 2}, walls}); }),
              HasSubstr("reach past the grid"));
  EXPECT_THAT(error_of([&] { live.paste({0, 0}, {{2, 3}, walls}); }), HasSubstr("has 4 entries"));
  EXPECT_THAT(error_of([&] { live.paste({1, 0}, {{2, 2}, walls, std::span(costs)}); }),
              HasSubstr("2,0 is negative"));
  EXPECT_THAT(error_of([&] { live.add_zone({Circle{1, 1, -1}}); }), HasSubstr("radius"));
  EXPECT_THAT(error_of([&] { live.add_link({{0, 0}, {0, 9}}); }), HasSubstr("outside"));
  EXPECT_THAT(error_of([&] { live.remove_link(LinkId{0}); }), HasSubstr("no link 0"));
  EXPECT_TRUE(before == cells_as_seen(live.snapshot()));

  const ZoneId door = live.add_zone({Rect{0, 0, 0, 1}});
  live.remove_zone(door);
  EXPECT_THAT(error_of([&] { live.remove_zone(door); }), HasSubstr("has been removed"));
  live.set({.free = {{2, 2}}, .costs = {{{2, 2}, 1}}});
  EXPECT_FALSE(live.blocked({2, 2}));
}

TEST(LiveGrid, AVastOneTakesZones) {
  LiveGrid live = Grid(Shape{max_side, max_side}).live();
  const ZoneId zone = live.add_zone({Square{500, 500, 10}});
  EXPECT_EQ(live.path({500, 0}, {500, 1000}).cost, 1022);
  live.remove_zone(zone);
  EXPECT_EQ(live.path({500, 0}, {500, 1000}).cost, 1000);
  EXPECT_THAT(error_of([&] { live.set({.blocked = {{1, 1}}}); }),
              HasSubstr("too large for a bitmap"));
}

TEST(LiveGrid, AnEditCopiesNothingUnlessASnapshotIsHeld) {
  LiveGrid live = Grid(Shape{99, 99}).with_clearance(1).live();
  live.set({.blocked = {{5, 5}}});
  Follower follower = live.follow({98, 98});
  follower.path({0, 0});
  const auto* const bytes = live.free_cells().bytes;
  live.set({.blocked = {{6, 6}}});
  EXPECT_EQ(live.free_cells().bytes, bytes);
  const Grid held = live.snapshot();
  live.set({.blocked = {{50, 50}}});
  EXPECT_NE(live.free_cells().bytes, bytes);
  EXPECT_EQ(held.free_cells().bytes, bytes);
}

TEST(LiveGrid, OtherThreadsTakeSnapshotsAndFollowDuringEdits) {
  // A wall parts the grid, and exactly one of its two doors is open.
  LiveGrid live = Grid(Shape{60, 120}).with_inflation({2}).live();
  const std::vector<std::uint8_t> wall(60, 1);
  live.paste({0, 60}, {{60, 1}, wall});
  const std::array doors{Cell{5, 60}, Cell{40, 60}};
  std::vector<double> costs;
  const auto open = [&](int door) {
    live.set({.blocked = {doors.at(1 - door)}, .free = {doors.at(door)}});
  };
  for (const int door : {0, 1}) {
    open(door);
    costs.push_back(live.path({30, 0}, {30, 119}).cost);
  }
  live.prepare();
  Follower follower = live.follow({30, 119});
  std::atomic<int> readers = 3;
  const auto read = [&](bool follows) {
    for (int i = 0; i < 100; ++i) {
      const Route route =
          follows ? follower.path({30, 0}) : live.snapshot().path({30, 0}, {30, 119});
      EXPECT_THAT(route.cost, testing::AnyOf(testing::DoubleNear(costs[0], 1e-9),
                                             testing::DoubleNear(costs[1], 1e-9)));
    }
    --readers;
  };
  const std::array threads{std::jthread(read, true), std::jthread(read, true),
                           std::jthread(read, false)};
  for (int i = 0; readers > 0; ++i) {
    open(i % 2);
    std::this_thread::yield();
  }
}

}  // namespace gridroute::test
