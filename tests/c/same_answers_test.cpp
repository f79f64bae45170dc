// The C library answers as the C++ one does.
#include <array>
#include <cmath>

#include <gmock/gmock.h>

#include "c/in_c.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

using testing::ElementsAreArray;

/// One question in both languages. C has no frames in degrees.
struct Bilingual {
  Bilingual(Random& random, int ends_once_in)
      : setting(setting_for(random, ends_once_in)),
        starts(random_ends(random, setting.grid)),
        goals(random_ends(random, setting.grid)) {}

  static Setting setting_for(Random& random, int ends_once_in) {
    for (;;) {
      const Shape shape{random.between(1, 20), random.between(1, 30)};
      Setting setting = random_setting(random, shape, 4, ends_once_in);
      if (!setting.grid.frame() || !setting.grid.frame()->is_in_degrees()) return setting;
    }
  }

  /// For a function that takes starts and goals.
  template <class Object, class Function>
  Owned<Object> ask(Function function) const {
    return made<Object>(function, grid.get(), c_starts.data(), c_starts.size(), c_goals.data(),
                        c_goals.size(), rule.get(), nullptr);
  }

  Setting setting;
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  Owned<gr_grid> grid = in_c(setting.grid);
  RuleInC rule{setting.rule};
  std::vector<gr_cell> c_starts = in_c(starts);
  std::vector<gr_cell> c_goals = in_c(goals);
};

std::optional<double> optional_of(gr_optional number) {
  return number.given ? std::optional(number.value) : std::nullopt;
}

std::optional<Cell> optional_of(const gr_cell* cell) {
  return cell != nullptr ? std::optional(from_c(*cell)) : std::nullopt;
}

void expect_same(const gr_route& route, const Route& expected) {
  EXPECT_EQ(from_c(route, expected), expected);
}

void expect_same(const gr_explanation& why, const Explanation& expected) {
  EXPECT_EQ(gr_status_name(why.status), name_of(expected.status));
  EXPECT_EQ(why.code, static_cast<gr_reason>(expected.code));
  EXPECT_EQ(why.message, expected.message);
  EXPECT_THAT(vector_of(why.blocking_zones, why.blocking_zone_count),
              ElementsAreArray(expected.blocking_zones));
  EXPECT_EQ(optional_of(why.closing_clearance), expected.closing_clearance);
  EXPECT_EQ(optional_of(why.pinch), expected.pinch);
  EXPECT_EQ(optional_of(why.blocked_end), expected.blocked_end);
  EXPECT_EQ(optional_of(why.nearest_free), expected.nearest_free);
  EXPECT_EQ(why.leave != 0, expected.leave || expected.leave_any.bits() != 0);
  EXPECT_EQ(why.arrive != 0, expected.arrive || expected.arrive_any.bits() != 0);
  EXPECT_EQ(why.limit != nullptr, expected.limit.has_value());
  EXPECT_EQ(optional_of(why.needed), expected.needed);
  EXPECT_EQ(why.stop != nullptr ? std::optional(*why.stop) : std::nullopt, expected.stop);
  EXPECT_EQ(optional_of(why.shortfall), expected.shortfall);
}

void expect_same(const gr_field& field, const Field& expected) {
  EXPECT_EQ(from_c(field.corner), expected.corner);
  ASSERT_EQ((Shape{field.shape.rows, field.shape.cols}), expected.shape);
  EXPECT_THAT(vector_of(field.costs, expected.costs.size()), ElementsAreArray(expected.costs));
  ASSERT_EQ(field.nearest == nullptr, expected.nearest.empty());
  EXPECT_THAT(vector_of(field.nearest, expected.nearest.size()),
              ElementsAreArray(expected.nearest));
}

void expect_same(const gr_field& tree, const RouteTree& expected, Cell cell) {
  expect_same(tree, expected.field());
  EXPECT_THAT(vector_of(tree.directions, expected.directions().size()),
              ElementsAreArray(expected.directions()));
  gr_cell next{};
  check_c(gr_field_next(&tree, in_c(cell), &next));
  EXPECT_EQ(from_c(next), expected.next(cell).value_or(cell));
  expect_same(*made<gr_route>(gr_field_route, &tree, in_c(cell)), expected.route(cell));
}

}  // namespace

TEST(CLibrary, RoutesAndExplanationsUnderEveryRule) {
  Random random(1);
  for (int left = cases(1500); left > 0 && !HasFailure(); --left) {
    const Bilingual question(random, 5);
    const auto& [grid, rule] = question.setting;
    const Route expected = grid.path(question.starts, question.goals, rule);
    const auto route = question.ask<gr_route>(gr_grid_path_among);
    expect_same(*route, expected);
    const auto cells = made<gr_cells>(gr_route_cells, route.get());
    EXPECT_EQ(from_c(cells->cells, cells->count), expected.cells());
    expect_same(*question.ask<gr_explanation>(gr_grid_explain),
                grid.explain(question.starts, question.goals, rule));
  }
}

TEST(CLibrary, LinesAndPoses) {
  Random random(2);
  for (int left = cases(200); left > 0 && !HasFailure(); --left) {
    const Grid grid = random_grid(random, {12, 20});
    const Rule rule = random.chance(50) ? Rule{.moves = Moves::any} : Rule{.smooth = true};
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    const Route expected = grid.path(start, goal, rule);
    const Owned<gr_grid> copy = in_c(grid);
    const auto route = made<gr_route>(gr_grid_path, copy.get(), in_c(start), in_c(goal),
                                      RuleInC(rule).get(), nullptr);
    expect_same(*route, expected);
    const auto poses = made<gr_poses>(gr_grid_poses, copy.get(), route.get(), 1.5, GR_UNITS_CELLS);
    std::vector<Pose> listed;
    for (const auto [x, y, yaw] : std::span(poses->poses, poses->count))
      listed.push_back({x, y, yaw});
    EXPECT_EQ(listed, grid.poses(expected, 1.5, Units::cells));
  }
}

TEST(CLibrary, BatchesAndMatrices) {
  Random random(3);
  for (int left = cases(200); left > 0 && !HasFailure(); --left) {
    const Bilingual question(random, 0);
    const auto& [grid, rule] = question.setting;
    check_c(gr_grid_prepare(question.grid.get(), question.rule.get(), nullptr));
    grid.prepare(rule);
    const auto matrix = question.ask<gr_matrix>(gr_grid_matrix);
    EXPECT_EQ(matrix->start_count, question.starts.size());
    EXPECT_EQ(vector_of(matrix->costs, matrix->start_count * matrix->goal_count),
              grid.matrix(question.starts, question.goals, rule));

    std::vector<Query> queries;
    std::vector<gr_query> c_queries;
    const bool heads_east = rule.moves != Moves::hex;
    for (const Cell goal : question.goals) {
      queries.push_back({.start = question.starts[0], .goal = goal});
      if (heads_east) queries.back().leave = Heading::east;
      c_queries.push_back({question.c_starts[0], in_c(goal), heads_east ? GR_EAST : 0, 0});
    }
    const std::vector<Route> expected = grid.paths(queries, rule);
    const auto batch = made<gr_routes>(gr_grid_paths, question.grid.get(), c_queries.data(),
                                       c_queries.size(), question.rule.get(), nullptr);
    ASSERT_EQ(batch->count, expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) expect_same(*batch->routes[i], expected[i]);
  }
}

TEST(CLibrary, FieldsFlowsRangesAndCorridors) {
  Random random(4);
  for (int left = cases(200); left > 0 && !HasFailure(); --left) {
    const Bilingual question(random, 0);
    const auto& [grid, rule] = question.setting;
    FieldOptions options{.return_nearest = random.chance(50)};
    if (random.chance(50)) options.initial.assign(question.starts.size(), 2.5);
    const gr_field_options c_options{sizeof c_options, options.initial.data(),
                                     options.initial.size(), options.return_nearest};
    const auto ask = [&](auto function) {
      return made<gr_field>(function, question.grid.get(), question.c_starts.data(),
                            question.c_starts.size(), question.rule.get(), &c_options, nullptr);
    };
    expect_same(*ask(gr_grid_field), grid.field(question.starts, rule, options));
    expect_same(*ask(gr_grid_flow), grid.flow(question.starts, rule, options), question.goals[0]);
    expect_same(*ask(gr_grid_reachable), grid.reachable(question.starts, rule, options),
                question.goals[0]);
    expect_same(*question.ask<gr_field>(gr_grid_corridor),
                grid.corridor(question.starts, question.goals, rule));
  }
}

TEST(CLibrary, EditsAndFollowers) {
  Random random(5);
  const Shape shape{14, 18};
  LiveGrid expected = random_cost_grid(random, shape).live();
  const auto live = made<gr_grid>(gr_grid_live, in_c(expected.snapshot()).get());
  const auto at_first = made<gr_grid>(gr_live_snapshot, live.get());
  const Grid expected_at_first = expected.snapshot();
  const gr_cell goal{13, 17};
  const auto follower = made<gr_follower>(gr_live_follow, live.get(), &goal, 1, nullptr);

  for (int left = cases(200); left > 0 && !HasFailure(); --left) {
    const std::array cells{random_cell(random, shape), random_cell(random, shape)};
    const std::vector c_cells = in_c(cells);
    const gr_cell_cost cost{c_cells[1], 1.0 * random.between(1, 5)};
    const gr_edits edits{sizeof edits, c_cells.data(), 1, &c_cells[1], 1, &cost, 1};
    check_c(gr_live_set(live.get(), &edits));
    expected.set({{cells[0]}, {cells[1]}, {{cells[1], cost.cost}}});

    const std::array<std::uint8_t, 4> open{};
    auto patch = sized<gr_layers>();
    patch.shape = {2, 2};
    patch.blocked = {open.data(), open.size()};
    const Cell corner = random_cell(random, {13, 17});
    check_c(gr_live_paste(live.get(), in_c(corner), &patch));
    expected.paste(corner, {.shape = {2, 2}, .blocked = open});

    const Zone zone = random_zone(random, shape);
    const gr_zone c_zone = in_c(zone);
    const gr_link link{{0, 0}, {7, 7}, 3, 1};
    std::int64_t zone_id = -1;
    std::int64_t link_id = -1;
    check_c(gr_live_add_zone(live.get(), &c_zone, &zone_id));
    check_c(gr_live_add_link(live.get(), &link, &link_id));
    EXPECT_EQ(ZoneId{zone_id}, expected.add_zone(zone));
    EXPECT_EQ(LinkId{link_id}, expected.add_link({{0, 0}, {7, 7}, 3, true}));

    EXPECT_DOUBLE_EQ(made<gr_route>(gr_follower_path, follower.get(), c_cells[1], nullptr)->cost,
                     expected.path(cells[1], from_c(goal)).cost);
    const auto why = made<gr_explanation>(gr_grid_explain, live.get(), &c_cells[1], 1, &goal, 1,
                                          nullptr, nullptr);
    EXPECT_THAT(vector_of(why->blocking_zones, why->blocking_zone_count), testing::Each(zone_id));

    check_c(gr_live_remove_zone(live.get(), zone_id));
    check_c(gr_live_remove_link(live.get(), link_id));
    expected.remove_zone(ZoneId{zone_id});
    expected.remove_link(LinkId{link_id});
    expect_same(*made<gr_route>(gr_grid_path, at_first.get(), c_cells[1], goal, nullptr, nullptr),
                expected_at_first.path(cells[1], from_c(goal)));
  }
}

TEST(CLibrary, Wires) {
  Random random(6);
  for (int left = cases(60); left > 0 && !HasFailure(); --left) {
    const Grid grid = random_grid(random, {12, 16});
    std::vector<Net> nets;
    std::vector<gr_net> c_nets;
    for (int row = 0; row < 12; row += 3) {
      nets.push_back({{row, 0}, {(row + 6) % 12, 15}, {Heading::east}, {}, "wire"});
      c_nets.push_back({{row, 0}, in_c(nets.back().goal), GR_EAST, 0, "wire"});
    }
    const WireRule rule{2, 3, random.between(0, 1), random.between(0, 1), random.chance(30)};
    const gr_wire_rule c_rule{sizeof c_rule, 2, 3, rule.spacing, rule.margin, rule.no_crossings,
                              GR_UNITS_CELLS};
    const Owned<gr_grid> copy = in_c(grid);
    const auto before =
        made<gr_wiring>(gr_grid_wires, copy.get(), c_nets.data(), 2, &c_rule, nullptr, nullptr);
    const auto wiring = made<gr_wiring>(gr_grid_wires, copy.get(), c_nets.data(), c_nets.size(),
                                        &c_rule, before.get(), nullptr);
    const Wiring expected = grid.wires(nets, rule, grid.wires({nets.data(), 2}, rule).wires);

    Wiring read{static_cast<Status>(wiring->status),
                {},
                wiring->crossings,
                wiring->cost,
                wiring->lower_bound};
    for (std::size_t i = 0; i < wiring->count; ++i) {
      const gr_wire& wire = *wiring->wires[i];
      read.wires.push_back({nets[i], from_c(*wire.route, {}), wire.lower_bound, wire.message,
                            vector_of(wire.rivals, wire.rival_count), optional_of(wire.contested)});
    }
    EXPECT_EQ(read, expected);
  }
}

TEST(CLibrary, Hops) {
  Random random(7);
  for (int left = cases(200); left > 0 && !HasFailure(); --left) {
    std::vector<double> coordinates(2 * 3 * 4);
    for (double& coordinate : coordinates) coordinate = random.between(-40, 40);
    const auto space = static_cast<Space>(random.between(0, 2));
    const Points points(coordinates, space);
    const auto copy = made<gr_points>(gr_points_new, coordinates.data(), points.size(),
                                      static_cast<gr_space>(space), nullptr);
    const bool is_flat = space != Space::globe;
    const HopRule rule{is_flat ? 30 : 3000,
                       is_flat ? static_cast<Metric>(random.between(0, 2)) : Metric::great_circle,
                       static_cast<MinimizeHops>(random.between(0, 1))};
    const gr_hop_rule c_rule{sizeof c_rule,
                             {*rule.reach, 1},
                             static_cast<gr_metric>(*rule.metric) + 1,
                             static_cast<gr_minimize_hops>(rule.minimize)};
    gr_place start{};
    start.kind = GR_PLACE_POSITION;
    start.position[1] = -30;
    gr_place goal{};
    goal.kind = GR_PLACE_BOUND;
    goal.axis = 1;
    goal.low = {30, 1};

    const Trip expected = points.hops(Point{0, -30}, Bound{1, 30}, rule);
    const auto trip =
        made<gr_trip>(gr_points_hops, copy.get(), &start, 1, &goal, 1, &c_rule, nullptr);
    Trip read{static_cast<Status>(trip->status), trip->hops, trip->distance, trip->reach};
    for (const auto& [index, at, leg] : std::span(trip->stops, trip->stop_count)) {
      read.stops.push_back({index < 0 ? std::nullopt : std::optional<std::size_t>(index),
                            {at[0], at[1], at[2]},
                            leg});
    }
    EXPECT_EQ(read, expected);

    const std::optional<Gap> least = points.min_reach(Point{0, -30}, Bound{1, 30}, rule.metric);
    const auto gap =
        made<gr_gap>(gr_points_min_reach, copy.get(), &start, 1, &goal, 1, c_rule.metric, nullptr);
    ASSERT_EQ(gap != nullptr, least.has_value());
    EXPECT_TRUE(!least || gap->reach == least->reach);
  }
}

TEST(CLibrary, PolygonsSoftCostsAndFrames) {
  const Frame frame{.origin = {-2, 1}, .resolution = 0.5, .yaw = 0.25};
  const Grid open({.shape = {9, 12}, .frame = frame});
  const Polygon yard{{{0, 1}, {0, 9}, {7, 9}, {7, 1}}, {{{2, 3}, {2, 7}, {5, 5}}}};
  const Zone mud{Rect{8, 0, 8, 5}};
  const Grid expected =
      open.with_zones({{yard}}).with_penalty({&mud, 1}, 3).with_inflation({1, 2, 5}, Units::world);

  const std::array<gr_vertex, 7> vertices{{{0, 1}, {0, 9}, {7, 9}, {7, 1}, {2, 3}, {2, 7}, {5, 5}}};
  const std::array<gr_ring, 2> rings{{{vertices.data(), 4}, {&vertices[4], 3}}};
  const gr_zone c_yard{GR_ZONE_POLYGON, {}, rings.data(), rings.size(), GR_UNITS_CELLS, nullptr};
  const gr_zone c_mud = in_c(mud);
  const gr_inflation inflation{sizeof inflation, 1, {2, 1}, {5, 1}, GR_UNITS_WORLD};
  auto grid = made<gr_grid>(gr_grid_with_zones, in_c(open).get(), &c_yard, 1);
  grid = made<gr_grid>(gr_grid_with_penalty, grid.get(), &c_mud, 1, 3);
  grid = made<gr_grid>(gr_grid_with_inflation, grid.get(), &inflation);

  const std::array starts{Cell{0, 0}};
  expect_same(
      *made<gr_field>(gr_grid_field, grid.get(), in_c(starts).data(), 1, nullptr, nullptr, nullptr),
      expected.field(starts));
  gr_bool is_blocked = 0;
  check_c(gr_grid_blocked(grid.get(), {1, 2}, &is_blocked));
  EXPECT_EQ(is_blocked, 1);
  gr_position position{};
  check_c(gr_grid_position_at(grid.get(), {3, 4}, &position));
  EXPECT_EQ((Position{position.x, position.y}), expected.position_of({3, 4}));
  gr_cell cell{};
  check_c(gr_grid_cell_at(grid.get(), position, &cell));
  EXPECT_EQ(from_c(cell), (Cell{3, 4}));
}

}  // namespace gridroute::test
