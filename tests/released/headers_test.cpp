// What release 0.1 promises of grids and routes. Later releases may add to it, but must pass these
// tests as they are. Each struct is filled by name and by position, since its order is promised
// too.
#include <cmath>
#include <numbers>
#include <tuple>

#include <gridroute/cell.hpp>
#include <gridroute/explanation.hpp>
#include <gridroute/field.hpp>
#include <gridroute/frame.hpp>
#include <gridroute/grid.hpp>
#include <gridroute/gridroute.hpp>
#include <gridroute/query.hpp>
#include <gridroute/route.hpp>
#include <gridroute/router.hpp>
#include <gridroute/rule.hpp>
#include <gtest/gtest.h>

using namespace gridroute;

namespace released::grids {
namespace {

using Cells = std::vector<Cell>;
constexpr double root_2 = std::numbers::sqrt2;

/// Two rows of three cells, with a wall at 0,1.
Grid hook() {
  const std::vector<std::uint8_t> walls{0, 1, 0, 0, 0, 0};
  return Grid(Layers{.shape = {2, 3}, .blocked = walls, .frame = Frame{{10, 20}, 0.5}});
}

Grid marsh() {
  const std::vector<double> costs{1, 1, 9, 1, 1, 1, 5, 9, 1};
  return Grid(Layers{.shape = {3, 3}, .costs = std::span(costs)});
}

auto members_of(const Rule& rule) {
  return std::tuple(rule.moves, rule.corners, rule.charge, rule.minimize, rule.bend_cost,
                    rule.leave, rule.arrive, rule.nearest, rule.units);
}

}  // namespace

TEST(ReleasedGrids, CellsAndShapes) {
  const auto [row, col] = Cell{.row = 1, .col = 2};
  const auto [rows, cols] = Shape{.rows = 3, .cols = 4};
  EXPECT_EQ(std::tuple(row, col, rows, cols), std::tuple(1, 2, 3, 4));
  static_assert(Cell{} == Cell{0, 0} && Cell{0, 9} < Cell{1, 0} && Shape{} == Shape{0, 0});
  constexpr Shape shape{3, 4};
  static_assert(shape.contains({2, 3}) && !shape.contains({3, 2}) && shape != Shape{4, 3});
  static_assert(shape.index_of({2, 1}) == 9 && max_side == 1'000'000'000);
  static_assert(Shape{max_side, max_side}.area() == 1'000'000'000'000'000'000);
}

TEST(ReleasedGrids, Frames) {
  const auto [x, y] = Position{.x = 1, .y = 2};
  EXPECT_EQ(std::tuple(x, y), std::tuple(1, 2));
  const Frame turned{.origin = {10, 20}, .resolution = 2, .yaw = std::numbers::pi / 2, .unit = "m"};
  EXPECT_EQ(turned, (Frame{{10, 20}, 2, std::numbers::pi / 2, "m"}));
  EXPECT_EQ(Frame{}, (Frame{Position{0, 0}, 1, 0, ""}));
  const Grid grid(Layers{.shape = {1, 2}, .frame = turned});
  EXPECT_EQ(grid.frame(), turned);
  EXPECT_EQ(grid.cell_at({9, 23}), (Cell{0, 1}));
  EXPECT_EQ(hook().position_of({0, 2}), (Position{11.25, 20.75}));
  EXPECT_FALSE(marsh().frame().has_value());
}

TEST(ReleasedGrids, Layers) {
  const std::vector<std::uint8_t> walls{0, 0, 7};
  const std::vector<float> costs{1, 2.5, 1};
  const Grid grid(Layers{{1, 3}, walls, CostSpan(std::span(costs)), Frame{}});
  EXPECT_EQ(grid.shape(), (Shape{1, 3}));
  EXPECT_TRUE(grid.blocked({0, 2}));
  EXPECT_EQ(grid.path({0, 0}, {0, 1}).cost, 2.5);
  EXPECT_EQ(grid.frame(), Frame{});
  EXPECT_TRUE(std::holds_alternative<std::monostate>(Layers{}.costs));
  EXPECT_EQ(Grid(Shape{max_side, max_side}).path({0, 0}, {0, max_side - 1}).steps, max_side - 1);
}

TEST(ReleasedGrids, ChangedCopies) {
  const Grid grid = hook();
  for (const CellChanges& changes :
       {CellChanges{.blocked = {{1, 1}}, .free = {{0, 1}}}, CellChanges{{{1, 1}}, {{0, 1}}}}) {
    EXPECT_TRUE(grid.with_cells(changes).blocked({1, 1}));
    EXPECT_FALSE(grid.with_cells(changes).blocked({0, 1}));
  }
  EXPECT_TRUE(grid.with_clearance(1).blocked({1, 1}));
  EXPECT_FALSE(grid.with_clearance(0.5, Units::cells).blocked({1, 1}));
  EXPECT_TRUE(grid.with_clearance(0.5, Units::world).blocked({1, 1}));
  EXPECT_FALSE(grid.blocked({1, 1}));
}

TEST(ReleasedGrids, Routes) {
  const Cells waypoints{{0, 0}, {1, 0}, {1, 2}, {0, 2}};
  const Route named{.status = Status::found,
                    .cost = 10,
                    .length = 4,
                    .steps = 4,
                    .bends = 2,
                    .waypoints = waypoints,
                    .start_index = 1,
                    .goal_index = 0,
                    .moves = Moves::eight};
  const Route placed{Status::found, 10, 4, 4, 2, waypoints, 1, 0, Moves::eight};
  EXPECT_EQ(named, placed);
  EXPECT_EQ((Route{Status::found, 1, 2, 3}.length), 2);
  const Route route =
      hook().path(Cells{{0, 1}, {0, 0}}, Cells{{0, 2}}, {.moves = Moves::eight, .bend_cost = 3});
  ASSERT_TRUE(route);
  EXPECT_EQ(std::tuple(route.status, route.cost, route.length, route.steps, route.bends),
            std::tuple(Status::found, 10, 4, 4, 2));
  EXPECT_EQ(std::tuple(route.waypoints, route.start_index, route.goal_index, route.moves),
            std::tuple(waypoints, 1U, 0U, Moves::eight));
  EXPECT_EQ(route.cells(), (Cells{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 2}}));
  EXPECT_EQ(hook().path(Cells{{0, 0}}, Cells{{0, 2}, {1, 0}}).goal_index, 1U);
  EXPECT_EQ(Route{}.status, Status::no_route);
  static_assert(max_listed_steps == 100'000'000);
}

TEST(ReleasedGrids, Statuses) {
  const Grid shut = hook().with_cells({.blocked = {{1, 1}}});
  const std::vector<std::tuple<Route, Status, std::string_view, bool>> cases{
      {shut.path({0, 0}, {1, 0}), Status::found, "found", true},
      {shut.path({0, 0}, {0, 2}, {.nearest = true}), Status::partial, "partial", true},
      {shut.path({0, 0}, {0, 2}), Status::no_route, "no_route", false},
      {shut.path({0, 1}, {0, 2}), Status::start_blocked, "start_blocked", false},
      {shut.path({0, 0}, {0, 1}), Status::goal_blocked, "goal_blocked", false}};
  for (const auto& [route, status, name, exists] : cases) {
    EXPECT_EQ(route.status, status) << name;
    EXPECT_EQ(name_of(status), name);
    EXPECT_EQ(static_cast<bool>(route), exists) << name;
    EXPECT_EQ(std::isfinite(route.cost), exists) << name;
  }
  EXPECT_THROW(shut.path({0, 0}, {2, 0}), InputError);
  const InputError error("the cause");
  EXPECT_STREQ(static_cast<const std::runtime_error&>(error).what(), "the cause");
}

TEST(ReleasedGrids, TheMembersOfARule) {
  const Rule named{.moves = Moves::eight,
                   .corners = Corners::always,
                   .charge = Charge::mean,
                   .minimize = Minimize::bends,
                   .bend_cost = 2,
                   .leave = Heading::east,
                   .arrive = Heading::west,
                   .nearest = true,
                   .units = Units::world};
  const Rule placed{Moves::eight,  Corners::always, Charge::mean, Minimize::bends, 2,
                    Heading::east, Heading::west,   true,         Units::world};
  EXPECT_EQ(members_of(named), members_of(placed));
  EXPECT_EQ(members_of({}), members_of({Moves::four,
                                        Corners::never,
                                        Charge::entered,
                                        Minimize::cost,
                                        0,
                                        {},
                                        {},
                                        false,
                                        Units::cells}));
  static_assert(static_cast<int>(Moves::four) == 4 && static_cast<int>(Moves::eight) == 8);
}

TEST(ReleasedGrids, Rules) {
  const Grid gap = hook().with_cells({.blocked = {{1, 0}}});
  const std::vector<std::tuple<Grid, Cell, Rule, double>> cases{
      {marsh(), {1, 1}, {.moves = Moves::four}, 2},
      {marsh(), {1, 1}, {.moves = Moves::eight}, root_2},
      {hook(), {1, 1}, {Moves::eight, Corners::never}, 2},
      {hook(), {1, 1}, {Moves::eight, Corners::one_side}, root_2},
      {gap, {1, 1}, {Moves::eight, Corners::one_side}, INFINITY},
      {gap, {1, 1}, {Moves::eight, Corners::always}, root_2},
      {marsh(), {0, 2}, {.charge = Charge::entered}, 10},
      {marsh(), {0, 2}, {.charge = Charge::mean}, 6},
      {marsh(), {2, 2}, {.minimize = Minimize::cost}, 4},
      {marsh(), {2, 2}, {.minimize = Minimize::bends_then_cost}, 12},
      {marsh(), {2, 2}, {.bend_cost = 10}, 22},
      {marsh(), {0, 2}, {.leave = Heading::south}, 12},
      {marsh(), {2, 2}, {.arrive = Heading::east}, 12},
      {hook(), {0, 2}, {.units = Units::world}, 2}};
  for (int index = 0; const auto& [grid, goal, rule, cost] : cases) {
    EXPECT_DOUBLE_EQ(grid.path({0, 0}, goal, rule).cost, cost) << "case " << index;
    ++index;
  }
  EXPECT_EQ(marsh().path({0, 0}, {2, 2}, {.minimize = Minimize::bends}).bends, 1);
  EXPECT_EQ(marsh().path({0, 0}, {2, 2}, {.minimize = Minimize::cost_then_bends}).waypoints,
            (Cells{{0, 0}, {1, 0}, {1, 2}, {2, 2}}));
}

TEST(ReleasedGrids, Headings) {
  const std::vector<std::pair<Heading, Cell>> neighbours{
      {Heading::north, {0, 1}},      {Heading::north_east, {0, 2}}, {Heading::east, {1, 2}},
      {Heading::south_east, {2, 2}}, {Heading::south, {2, 1}},      {Heading::south_west, {2, 0}},
      {Heading::west, {1, 0}},       {Heading::north_west, {0, 0}}};
  for (const auto& [heading, goal] : neighbours) {
    const Rule rule{.moves = Moves::eight, .leave = heading, .arrive = heading};
    EXPECT_EQ(Grid(Shape{3, 3}).path({1, 1}, goal, rule).steps, 1);
  }
}

TEST(ReleasedGrids, Batches) {
  const std::vector<Query> queries{
      {{0, 0}, {2, 2}},
      {{0, 0}, {2, 2}, Heading::south, Heading::east},
      {.start = {0, 0}, .goal = {0, 2}, .leave = Heading::south, .arrive = Heading::east}};
  const Grid grid = marsh();
  grid.prepare();
  grid.prepare({.moves = Moves::eight});
  const std::vector<Route> routes = grid.paths(queries);
  ASSERT_EQ(routes.size(), 3U);
  EXPECT_EQ(std::tuple(routes[0].cost, routes[1].cost, routes[2].cost), std::tuple(4, 12, 12));
  EXPECT_EQ(grid.paths(queries, {.bend_cost = 10}, 2).at(0).cost, 22);
  std::vector<Route> streamed;
  grid.paths(queries, {}, 2, [&](std::size_t index, Route route) {
    EXPECT_EQ(index, streamed.size());
    streamed.push_back(std::move(route));
  });
  EXPECT_EQ(streamed, routes);
}

TEST(ReleasedGrids, Routers) {
  Router first;
  EXPECT_EQ(first.path(hook(), {0, 0}, {0, 2}).cost, 4);
  Router second(std::move(first));
  EXPECT_EQ(second.path(marsh(), {0, 0}, {2, 2}, {.bend_cost = 10}).cost, 22);
  first = std::move(second);
  const Cells starts{{0, 0}};
  const Cells goals{{0, 2}, {1, 1}};
  EXPECT_EQ(first.path(hook(), starts, goals).goal_index, 1U);
  EXPECT_EQ(first.path(hook(), starts, goals, {.units = Units::world}).cost, 1);
}

TEST(ReleasedGrids, Fields) {
  const Cells starts{{0, 0}, {0, 2}};
  const Field plain = hook().field(starts);
  EXPECT_EQ(plain.shape, (Shape{2, 3}));
  EXPECT_EQ(std::vector(plain.costs.begin(), plain.costs.end()),
            (std::vector<double>{0, INFINITY, 0, 1, 2, 1}));
  EXPECT_TRUE(plain.nearest.empty());
  for (const FieldOptions& options :
       {FieldOptions{.max_cost = 0.5, .return_nearest = true}, FieldOptions{0.5, true}}) {
    const Field near = hook().field(starts, {.units = Units::world}, options);
    EXPECT_EQ(std::vector(near.nearest.begin(), near.nearest.end()),
              (std::vector<std::int32_t>{0, -1, 1, 0, -1, 1}));
    for (const Field& field :
         {Field{near.shape, near.costs, near.nearest, near.memory}, Field{.shape = near.shape,
                                                                          .costs = near.costs,
                                                                          .nearest = near.nearest,
                                                                          .memory = near.memory}}) {
      EXPECT_EQ((field[{1, 2}]), 0.5);
      EXPECT_NE(field.memory, nullptr);
    }
  }
}

TEST(ReleasedGrids, Explanations) {
  const Grid gated = hook().with_zones({{Square{9, 9, 0}}, {Square{1, 1, 0}, "gate"}});
  const Explanation zone = gated.explain({0, 0}, {0, 2});
  EXPECT_EQ(zone.status, Status::no_route);
  EXPECT_NE(zone.message.find("gate"), std::string::npos);
  EXPECT_EQ(zone.blocking_zones, std::vector<std::size_t>{1});
  const Explanation narrow =
      hook().with_clearance(1).explain({1, 0}, {1, 2}, {.units = Units::world});
  EXPECT_EQ(narrow.closing_clearance, 0.5);
  EXPECT_EQ(narrow.pinch, (Cell{1, 1}));
  const Grid walled = hook().with_cells({.blocked = {{0, 2}}});
  EXPECT_EQ(walled.explain(Cells{{0, 0}}, Cells{{0, 2}}).nearest_free, (Cell{1, 2}));
  EXPECT_EQ(walled.explain(Cells{{0, 0}}, Cells{{1, 2}}, {.leave = Heading::north}).status,
            Status::no_route);
  EXPECT_EQ(Explanation{}.status, Status::found);
  for (const Explanation& made :
       {Explanation{Status::no_route, "why", {3}, 1.5, Cell{1, 2}, Cell{3, 4}},
        Explanation{.status = Status::no_route,
                    .message = "why",
                    .blocking_zones = {3},
                    .closing_clearance = 1.5,
                    .pinch = Cell{1, 2},
                    .nearest_free = Cell{3, 4}}}) {
    EXPECT_EQ(std::tuple(made.message, made.closing_clearance, made.pinch, made.nearest_free),
              std::tuple("why", 1.5, Cell{1, 2}, Cell{3, 4}));
  }
}

}  // namespace released::grids
