// Lines at any angle through the public calls, under every rule that they go with.
#include <cmath>
#include <numbers>

#include "grid/slopes/slopes.hpp"
#include "planner/facade/grid_data.hpp"
#include "reference/line_checker.hpp"
#include "support/fixtures.hpp"
#include "support/mirror.hpp"

namespace gridroute::test {
namespace {

const Rule any_angle{.moves = Moves::any};

std::vector<Cell> ends_of_any_number(Random& random, const Grid& grid) {
  std::vector<Cell> ends = random_ends(random, grid);
  for (int more = random.chance(5) ? 30 : 0; more > 0; --more)
    ends.push_back(random_cell(random, grid.shape()));
  return ends;
}

/// A frame that is not in degrees, a clearance and the rules about ends, each now and then.
Setting with_line_rules(Random& random, const Grid& grid, Rule rule) {
  GridModel model = grid.data();
  if (random.chance(30)) model.set_frame(random_frame(random));
  if (model.frame && !model.frame->is_in_degrees()) rule.units = Units::world;
  Setting setting{make_grid(model).with_clearance(random.chance(10) ? 1 : 0), std::move(rule)};
  const double side = setting.grid.data().cell_side(setting.rule.units);
  for (int stops = random.chance(25) ? random.between(1, 3) : 0; stops > 0; --stops)
    setting.rule.via.push_back(random_free_cell(random, setting.grid));
  if (random.chance(25)) setting.rule.max_cost = side * random.between(0, 25);
  setting.rule.nearest = random.chance(40);
  if (setting.rule.nearest && random.chance(30))
    setting.rule.tolerance = side * random.between(0, 4);
  return setting;
}

Shape shape_for_lines(Random& random) { return {random.between(1, 12), random.between(1, 18)}; }

}  // namespace

TEST(AnyAngle, TouchesCornersAndEdgesButPassesNoPinchOrSeam) {
  const Route round = grid_of({"...", ".#.", "..."}).path({1, 0}, {2, 2}, any_angle);
  EXPECT_THAT(round.line, ElementsAre(Vertex{1, 0}, Vertex{1.5, 0.5}, Vertex{2, 2}));
  EXPECT_THAT(round.waypoints, ElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{2, 2}));
  EXPECT_THAT(round.cells(), ElementsAre(Cell{1, 0}, Cell{2, 1}, Cell{2, 2}));
  EXPECT_EQ(grid_of({".#", ".."}).path({0, 0}, {1, 1}, any_angle).length, std::numbers::sqrt2);
  EXPECT_EQ(grid_of({".#", "#."}).path({0, 0}, {1, 1}, any_angle).status, Status::no_route);
  EXPECT_EQ(grid_of({".#.", ".#."}).path({0, 0}, {1, 2}, any_angle).status, Status::no_route);
}

TEST(AnyAngle, CornersInLineAreNoBends) {
  const Route route = grid_of({".#...#.", ".......", "...#..."}).path({0, 0}, {0, 6}, any_angle);
  EXPECT_THAT(route.line,
              ElementsAre(Vertex{0, 0}, Vertex{0.5, 0.5}, Vertex{0.5, 5.5}, Vertex{0, 6}));
  const Grid both_sides = grid_of({".#...#.", "...#..."});
  const Route weaving = both_sides.path({0, 0}, {0, 6}, any_angle);
  EXPECT_EQ(weaving.line, route.line);
  EXPECT_TRUE(is_best(weaving, both_sides, {0, 0}, {0, 6}, any_angle));
}

TEST(AnyAngle, IsTheShortestUnderEveryRule) {
  Random random(214);
  for (int i = 0; i < cases(6'000); ++i) {
    const auto [grid, rule] =
        with_line_rules(random, random_grid(random, shape_for_lines(random)), any_angle);
    const std::vector<Cell> starts = ends_of_any_number(random, grid);
    const std::vector<Cell> goals = ends_of_any_number(random, grid);
    if (random.chance(40)) grid.prepare(rule);
    const Route route = grid.path(starts, goals, rule);
    ASSERT_TRUE(is_best(route, grid, starts, goals, rule)) << i;
    const Explanation why = grid.explain(starts, goals, rule);
    ASSERT_EQ(why.status, route.status) << question_in_words(grid, starts, goals, rule);
    if (rule.max_cost != Rule::unlimited) continue;
    Rule by_steps = rule;
    by_steps.moves = Moves::four;
    ASSERT_EQ(why.message, grid.explain(starts, goals, by_steps).message);
  }
}

TEST(AnyAngle, IsTheShortestWhereConesArePausedAndTrimmed) {
  Random random(221);
  for (int i = 0; i < cases(150); ++i) {
    const Shape shape{random.between(34, 50), random.between(10, 50)};
    std::vector<Zone> zones;
    for (int count = random.between(2, 12); count > 0; --count) {
      const auto [row, col] = random_cell(random, shape);
      const double width = random.chance(30) ? random.between(0, 30) : 0;
      zones.push_back({Rect{1.0 * row, 1.0 * col, 1.0 * row, col + width}});
    }
    auto [grid, rule] = with_line_rules(random, Grid(shape).with_zones(zones), any_angle);
    rule.max_cost *= 3;
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    ASSERT_TRUE(is_best(grid.path(starts, goals, rule), grid, starts, goals, rule)) << i;
    grid.prepare(rule);
    ASSERT_TRUE(is_best(grid.path(starts, goals, rule), grid, starts, goals, rule)) << i;
  }
}

TEST(AnyAngle, EqualDistancesOnOblongCellsTieForTheNearest) {
  GridModel model = grid_of({".#.", "..#", "###", ".##", "#..", "..#"}).data();
  model.set_frame({.resolution = 3, .y_resolution = 1});
  const Rule rule{.moves = Moves::any, .nearest = true, .units = Units::world};
  EXPECT_EQ(make_grid(model).path({4, 1}, {0, 0}, rule).cost, 0);
}

TEST(AnyAngle, OnlyALongBatchBuildsTheIndexes) {
  Random random(222);
  std::vector<Zone> bars;
  for (int row = 2; row < 60; row += 3) {
    const double first = row % 2 == 0 ? 0 : 2;
    bars.push_back({Rect{1.0 * row, first, 1.0 * row, first + 57}});
  }
  const auto indexes_after = [&](int count) {
    const Grid grid = Grid(Shape{60, 60}).with_zones(bars);
    std::vector<Query> queries(count);
    for (Query& query : queries)
      query = {random_free_cell(random, grid), random_free_cell(random, grid)};
    grid.paths(queries, any_angle, 2);
    return std::ranges::count_if(grid.indexes(), [](const IndexInfo& index) {
      return index.name == "visibility graph" || index.name == "hub labels";
    });
  };
  EXPECT_EQ(indexes_after(2), 0);
  EXPECT_EQ(indexes_after(2'000), 2);
}

TEST(AnyAngle, BatchesAndMatricesAgreeWithSingleQuestions) {
  Random random(215);
  for (int i = 0; i < cases(20); ++i) {
    const Grid grid = random_grid(random, {random.between(30, 60), random.between(30, 60)});
    std::vector<Cell> cells(random.between(2, 50));
    for (Cell& cell : cells) cell = random_free_cell(random, grid);
    std::vector<Query> queries;
    for (const Cell start : cells) {
      for (const Cell goal : cells) queries.push_back({start, goal});
    }
    const std::vector<Route> routes = grid.paths(queries, any_angle, 2);
    const std::vector<double> costs = grid.matrix(cells, cells, any_angle, 2);
    ASSERT_EQ(routes, grid.without_indexes().paths(queries, any_angle, 1));
    for (std::size_t k = 0; k < queries.size(); k += 7) {
      const double cost = grid.path(queries[k].start, queries[k].goal, any_angle).cost;
      for (const double other : {routes[k].cost, costs[k]})
        ASSERT_TRUE(other == cost || std::abs(other - cost) < 1e-9 * cost);
    }
  }
}

TEST(AnyAngle, FollowsEditsAndDropsItsIndex) {
  Random random(216);
  for (int i = 0; i < cases(200); ++i) {
    const Grid first = random_grid(random, shape_for_lines(random));
    LiveGrid live = first.live();
    Mirror mirror(first);
    const Cell goal = random_free_cell(random, first);
    Follower follower = live.follow(goal, any_angle);
    for (int edit = 0; edit < 6; ++edit) {
      if (random.chance(50)) live.prepare(any_angle);
      const Cell start = random_free_cell(random, live.snapshot());
      mirror.edit_walls(random, live, start);
      ASSERT_TRUE(
          is_best(live.path(start, goal, any_angle), mirror.fresh(), start, goal, any_angle));
      ASSERT_TRUE(is_best(follower.path(start), mirror.fresh(), start, goal, any_angle));
    }
  }
  LiveGrid live = Grid(Shape{9, 99}).with_zones({{Rect{2, 40, 6, 41}}}).live();
  live.prepare(any_angle);
  live.add_zone({Rect{0, 60, 3, 60}});
  ASSERT_TRUE(live.path({4, 0}, {4, 98}, any_angle));
  for (const IndexInfo& index : live.indexes()) EXPECT_NE(index.name, "visibility graph");
}

TEST(AnyAngle, RefusesWhatItWouldIgnoreByName) {
  const Grid grid(Shape{3, 3});
  const auto refusal = [](const Grid& on, const Rule& rule) {
    return error_of([&] { on.path({0, 0}, {1, 1}, rule); });
  };
  const auto with = [&](auto member, auto value) {
    Rule rule = any_angle;
    rule.*member = value;
    return refusal(grid, rule);
  };
  EXPECT_THAT(with(&Rule::corners, Corners::always), HasSubstr("'corners'"));
  EXPECT_THAT(with(&Rule::charge, Charge::mean), HasSubstr("'charge'"));
  EXPECT_THAT(with(&Rule::minimize, Minimize::cost_then_bends), HasSubstr("'minimize'"));
  EXPECT_THAT(with(&Rule::bend_cost, 1), HasSubstr("'bend cost'"));
  EXPECT_THAT(with(&Rule::leave, Heading::east), HasSubstr("'leave'"));
  EXPECT_THAT(with(&Rule::arrive, Heading::east), HasSubstr("'arrive'"));
  EXPECT_THAT(with(&Rule::facing, Heading::east), HasSubstr("'facing'"));
  EXPECT_THAT(with(&Rule::diagonal, 1.5), HasSubstr("'diagonal'"));
  EXPECT_THAT(error_of([] {
                Grid(Shape{3, 3}).path({0, 0}, {2, 2}, {.moves = Moves::hex, .smooth = true});
              }),
              HasSubstr("'moves' set to hex does not go with"));
  EXPECT_THAT(with(&Rule::hex, Hex::odd_q), HasSubstr("'hex'"));
  EXPECT_THAT(with(&Rule::max_grade, 1), HasSubstr("'max grade'"));
  EXPECT_THAT(with(&Rule::slope_cost, Tobler{}), HasSubstr("'slope cost'"));
  EXPECT_THAT(with(&Rule::escape, 1), HasSubstr("'escape'"));
  EXPECT_THAT(with(&Rule::smooth, true), HasSubstr("'smooth'"));
  EXPECT_THAT(refusal(grid.with_wrap(Wrap::both), any_angle), HasSubstr("'wrap'"));
  EXPECT_THAT(refusal(grid.with_body({2, 1}), any_angle), HasSubstr("'body'"));
  EXPECT_THAT(refusal(grid.with_links({{{0, 0}, {2, 2}, 1}}), any_angle),
              HasSubstr("takes no links"));
  EXPECT_THAT(refusal(grid.with_exits(std::vector<std::uint8_t>(9, 4)), any_angle),
              HasSubstr("one-way cells do not go"));
  EXPECT_THAT(refusal(grid.with_penalty(std::vector<Zone>{{Square{1, 1, 0}}}, 2), any_angle),
              HasSubstr("use the option 'smooth'"));
  EXPECT_THAT(refusal(Grid(Shape{100'000, 100'000}), any_angle), HasSubstr("needs a bitmap"));
  const std::vector<Cell> ends{{0, 0}};
  EXPECT_THAT(error_of([&] { grid.field(ends, any_angle); }),
              HasSubstr("a field is made of steps"));
  EXPECT_THAT(error_of([&] { grid.flow(ends, {.smooth = true}); }), HasSubstr("'smooth'"));
  EXPECT_THAT(error_of([&] { grid.corridor(ends, ends, any_angle); }), HasSubstr("a corridor is"));
}

TEST(Smoothing, IsNeverBlockedDearerOrLonger) {
  Random random(217);
  for (int i = 0; i < cases(4'000); ++i) {
    Rule steps = random_cost_rule(random);
    if (random.chance(20)) steps.moves = Moves::sixteen;
    if (random.chance(15)) steps.leave = Heading::east;
    if (random.chance(15)) steps.arrive = Heading::south;
    steps.charge = Charge::mean;
    const auto [grid, plain_rule] =
        with_line_rules(random, random_grid_of_either_kind(random, random_shape(random)), steps);
    Rule rule = plain_rule;
    rule.smooth = true;
    rule.charge = Charge::entered;
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    const Route plain = grid.path(starts, goals, plain_rule);
    const Route route = grid.path(starts, goals, rule);
    const auto question = [&] { return question_in_words(grid, starts, goals, rule); };
    ASSERT_EQ(route.status, plain.status) << question();
    ASSERT_EQ(grid.explain(starts, goals, rule).status, route.status) << question();
    if (!route) continue;
    ASSERT_EQ(check_line(grid, starts, plain.waypoints.back(), rule, route), "") << question();
    ASSERT_LE(route.cost, plain.cost * (1 + 1e-9)) << question();
    ASSERT_LE(route.length, plain.length * (1 + 1e-9)) << question();
    if (route.steps == 0) continue;
    const std::vector<Cell>& cells = route.waypoints;
    const Offset first = step_towards(cells[0], cells[1]);
    const Offset last = step_towards(cells.end()[-2], cells.back());
    ASSERT_TRUE(!rule.leave || first == step_of(Heading::east)) << question();
    ASSERT_TRUE(!rule.arrive || last == step_of(Heading::south)) << question();
  }
}

TEST(Smoothing, KeepsJumpsAndEscapes) {
  Random random(218);
  for (int i = 0; i < cases(3'000); ++i) {
    auto [grid, rule] = random_setting(random, shape_for_lines(random), 4, 5);
    rule.charge = Charge::mean;
    Rule smooth = rule;
    smooth.smooth = true;
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    const bool is_refused = rule.minimize != Minimize::cost || rule.bend_cost > 0 || rule.facing ||
                            rule.diagonal || rule.moves == Moves::hex || minds_slopes(rule) ||
                            !grid.exits().empty();
    Route route;
    const std::string error = error_of([&] { route = grid.path(starts, goals, smooth); });
    ASSERT_THAT(error, HasSubstr(is_refused ? "not go with the option 'smooth'" : "no error"));
    if (is_refused) continue;
    const Route plain = grid.path(starts, goals, rule);
    ASSERT_EQ(route.status, plain.status);
    ASSERT_EQ(route.escaped, plain.escaped);
    ASSERT_LE(route.cost, plain.cost * (1 + 1e-9)) << question_in_words(grid, starts, goals, rule);
    ASSERT_LE(route.length, plain.length * (1 + 1e-9));
    ASSERT_EQ(route.jumps.size(), plain.jumps.size());
    for (std::size_t k = 0; k < route.jumps.size(); ++k) {
      for (const int side : {0, 1})
        ASSERT_EQ(route.waypoints[route.jumps[k] + side], plain.waypoints[plain.jumps[k] + side]);
    }
    const std::vector<Cell> before = plain.cells();
    for (const Cell cell : route.cells()) {
      ASSERT_TRUE(!grid.blocked(cell) || std::ranges::count(before, cell) > 0 ||
                  (rule.moves == Moves::sixteen && route.escaped > 0));
    }
  }
}

TEST(Smoothing, ComesCloseToTheShortestLine) {
  Random random(219);
  const Shape shape{120, 120};
  std::vector<Zone> zones;
  for (int i = 0; i < 25; ++i) {
    const auto [row, col] = random_cell(random, shape);
    zones.push_back({Square{1.0 * row, 1.0 * col, 1.0 * random.between(2, 7)}});
  }
  const Grid grid = Grid(shape).with_zones(zones);
  double shortest = 0;
  double smooth = 0;
  double by_steps = 0;
  for (int i = 0; i < 200; ++i) {
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (!grid.path(start, goal)) continue;
    shortest += grid.path(start, goal, any_angle).length;
    smooth += grid.path(start, goal, {.moves = Moves::eight, .smooth = true}).length;
    by_steps += grid.path(start, goal, {.moves = Moves::eight}).length;
  }
  EXPECT_LT(smooth - shortest, (by_steps - shortest) / 3);
}

TEST(Smoothing, StaysOutOfASoftMargin) {
  const Grid grid = Grid(Shape{40, 40})
                        .with_zones({{Rect{15, 0, 39, 24}}})
                        .with_inflation({.radius = 4, .decay = 0, .weight = 50});
  const Route route = grid.path({3, 2}, {37, 36}, {.moves = Moves::eight, .smooth = true});
  EXPECT_NEAR(route.cost, route.length, 1e-9);
  EXPECT_LE(route.bends, 3);
}

}  // namespace gridroute::test
