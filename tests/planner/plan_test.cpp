#include "planner/plan.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "planner/batches/jobs.hpp"
#include "planner/preparation_plan.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

constexpr GridStatistics open_map{.shape = {1000, 1000}, .cells_per_run = 500};
constexpr GridStatistics rough_map{.shape = {1000, 1000}, .cells_per_run = 4};
constexpr Needs shortest_by_four{Need::walls, Need::four_moves, Need::least_cost};
constexpr Needs shortest_by_eight{Need::walls, Need::eight_moves, Need::least_cost};

std::vector<Method> methods_of(const Plan& plan) {
  std::vector<Method> methods;
  for (const Stage stage : plan.stages()) methods.push_back(stage.method);
  return methods;
}

std::vector<Method> methods_for(Needs needs, const GridStatistics& grid = open_map,
                                Prepared prepared = {}) {
  return methods_of(plan_route(needs, grid, {900}, prepared));
}

std::vector<std::string_view> answering_stages(const PlanTrace& trace) {
  std::vector<std::string_view> names;
  for (const PlanTrace::Stage& stage : trace.stages) {
    if (stage.answers > 0) names.push_back(stage.name);
  }
  return names;
}

}  // namespace

TEST(Plan, LinesUseTheBestIndexThatThereIs) {
  using enum Method;
  constexpr Needs line{Need::walls, Need::any_angle, Need::least_cost};
  EXPECT_THAT(methods_for(line),
              ElementsAre(straight_line, taut_search, region_check, resumed_taut_search));
  EXPECT_THAT(methods_for(line, open_map, {.regions = true, .visibility_index = true}),
              ElementsAre(region_check, straight_line, visibility_search));
  const Prepared all = plan_preparation(line, open_map);
  EXPECT_THAT(methods_for(line, open_map, all),
              ElementsAre(region_check, straight_line, hub_search));
  EXPECT_THAT(methods_of(plan_route(line, {.shape = {10'000, 10'000}}, {5}, all)),
              ElementsAre(region_check, straight_line, taut_search, hub_search));
  EXPECT_EQ(plan_preparation(line + Needs{Need::spacing}, open_map), Prepared{});
}

TEST(Plan, ShortestRoutesDependOnHowRoughTheGridIs) {
  using enum Method;
  EXPECT_THAT(methods_for(shortest_by_four),
              ElementsAre(elbow, detour_flood, region_check, run_search, resumed_flood));
  EXPECT_THAT(methods_for(shortest_by_four, rough_map), ElementsAre(elbow, detour_flood));
  EXPECT_THAT(
      methods_for(shortest_by_eight),
      ElementsAre(elbow, jump_search, region_check, jump_search, block_search, two_queue_search));
  EXPECT_THAT(methods_for(shortest_by_eight, rough_map),
              ElementsAre(elbow, jump_search, two_queue_search));
  EXPECT_THAT(methods_for(shortest_by_four, open_map, {.regions = true}),
              ElementsAre(region_check, elbow, detour_flood, run_search, resumed_flood));
}

TEST(Plan, TheHierarchyGoesFirstAndTheSearchesWithoutAnIndexFollow) {
  using enum Method;
  constexpr Prepared hierarchy{.regions = true, .hierarchy = true};
  EXPECT_THAT(methods_for(shortest_by_eight, open_map, hierarchy),
              ElementsAre(hierarchy_search, region_check, elbow, jump_search, block_search,
                          two_queue_search));
  EXPECT_THAT(methods_for(shortest_by_four, rough_map, hierarchy),
              ElementsAre(hierarchy_search, region_check, elbow, detour_flood));
  EXPECT_THAT(methods_for(shortest_by_eight, open_map, {.regions = true, .corner_index = true}),
              ElementsAre(region_check, elbow, corner_search));

  const auto with_goals = [&](std::int64_t goals) {
    return methods_of(plan_route(shortest_by_eight + Needs{Need::several_ends}, open_map,
                                 {.span = 900, .goals = goals}, hierarchy));
  };
  EXPECT_THAT(with_goals(thresholds::most_separate_ends),
              ElementsAre(region_check, elbow, each_end));
  EXPECT_THAT(with_goals(thresholds::most_separate_ends + 1),
              ElementsAre(region_check, elbow, jump_search, block_search, two_queue_search));
  for (const Need need : {Need::corner_cutting, Need::diagonal, Need::costs, Need::leave,
                          Need::bend_cost, Need::stops, Need::wrap}) {
    const Needs needs = shortest_by_eight + Needs{need};
    EXPECT_EQ(methods_for(needs, open_map, hierarchy),
              methods_for(needs, open_map, {.regions = true}))
        << name_of(need);
  }
}

TEST(Plan, OnlyTheCornerIndexIsPreparedToFollowEdits) {
  EXPECT_EQ(plan_preparation(shortest_by_four, open_map),
            (Prepared{.regions = true, .corner_index = true, .hierarchy = true}));
  EXPECT_EQ(plan_preparation(shortest_by_four, open_map, Upkeep::follows_edits),
            (Prepared{.regions = true, .corner_index = true}));
  EXPECT_EQ(plan_preparation(shortest_by_four, rough_map),
            (Prepared{.regions = true, .hierarchy = true}));
  EXPECT_EQ(plan_preparation(shortest_by_four, rough_map, Upkeep::follows_edits), Prepared{});
}

TEST(Plan, EasierQuestionsReachTheHierarchyUntilAnEdit) {
  const Grid grid = Grid(Shape{300, 300}).with_zones({{Rect{20, 150, 280, 150}}});
  const auto answered_by = [](const Grid& on, const Rule& rule, const std::vector<Cell>& goals) {
    on.prepare(rule);
    PlanTrace trace;
    const std::array starts{Cell{100, 20}};
    EXPECT_TRUE(is_best(on.path(starts, goals, rule, {.trace = &trace}), on, starts, goals, rule));
    return answering_stages(trace);
  };
  using testing::Contains;
  const Cell goal{100, 280};
  const Rule eight{.moves = Moves::eight};
  EXPECT_THAT(answered_by(grid, eight, {goal}), ElementsAre("hierarchy search"));
  EXPECT_THAT(answered_by(grid, eight, {goal, {200, 200}}), Contains("hierarchy search"));
  EXPECT_THAT(answered_by(grid, {.moves = Moves::eight, .leave = Heading::west}, {goal}),
              Contains("hierarchy search"));
  EXPECT_THAT(answered_by(grid.with_penalty({{Zone{Square{299, 0, 0}}}}, 2), eight, {goal}),
              Contains("hierarchy search"));
  LiveGrid live = grid.live();
  live.set({.blocked = {{5, 5}}});
  EXPECT_THAT(answered_by(live.snapshot(), eight, {goal}), ElementsAre("corner search"));
}

TEST(Plan, RulesAboutMovesAndEndsKeepTheQuickSearches) {
  const Grid open = Grid(Shape{300, 300}).with_cells({.blocked = {{100, 150}, {150, 100}}});
  const auto answered_by = [](const Grid& grid, const Rule& rule) {
    PlanTrace trace;
    grid.path({100, 20}, {100, 280}, rule, {.trace = &trace});
    return answering_stages(trace);
  };
  using testing::Contains;
  const std::vector<std::uint8_t> exits(open.shape().area(), 0x7F);
  EXPECT_THAT(answered_by(open, {.moves = Moves::eight, .diagonal = 1.5}), Contains("jump search"));
  EXPECT_THAT(answered_by(open, {.moves = Moves::hex}), Contains("even search"));
  EXPECT_THAT(answered_by(open, {.via = {{9, 9}}}), Contains("each stop in turn"));
  EXPECT_THAT(answered_by(open.with_clearance(1), {.escape = 2}), Contains("without an escape"));
  EXPECT_THAT(answered_by(open.with_wrap(Wrap::cols), {}), Contains("unrolling"));
  EXPECT_THAT(answered_by(open.with_links({{{1, 1}, {9, 9}}}), {}), Contains("chain of links"));
  EXPECT_THAT(answered_by(open.with_exits(exits), {}), Contains("shortest, if unhindered"));
}

TEST(Plan, EachNeedGoesToASearchThatSupportsIt) {
  using enum Method;
  const auto with = [](Needs more) {
    return methods_for(shortest_by_eight + more, open_map, {.regions = true});
  };
  EXPECT_THAT(with({Need::several_ends}),
              ElementsAre(region_check, elbow, jump_search, block_search, two_queue_search));
  EXPECT_THAT(with(any_ends), ElementsAre(region_check, each_end, block_search, two_queue_search));
  EXPECT_THAT(with({Need::leave}),
              ElementsAre(region_check, general_search, leads, heading_check, general_search));
  EXPECT_THAT(with({Need::bend_cost}), ElementsAre(region_check, elbow, general_search, few_bends,
                                                   general_search, block_search, general_search));
  EXPECT_THAT(methods_for({Need::four_moves, Need::fewest_bends}),
              ElementsAre(elbow, general_search, bend_flood));
  EXPECT_EQ(with({Need::fewest_bends, Need::bends_first}).back(), leg_search);
  EXPECT_EQ(methods_for(shortest_by_four + Needs{Need::leave}).back(), track_search);
  EXPECT_THAT(methods_of(plan_field(shortest_by_four, open_map)), ElementsAre(step_field));
  EXPECT_THAT(methods_of(plan_field(shortest_by_eight, open_map)), ElementsAre(block_search));
  EXPECT_THAT(methods_of(plan_field(shortest_by_eight + Needs{Need::hidden_steps}, open_map)),
              ElementsAre(cell_search));
}

TEST(Plan, CostsGoByHowManyCellsAreDear) {
  using enum Method;
  constexpr Needs cheapest = shortest_by_eight + Needs{Need::costs};
  const auto with_dear = [](std::int64_t cells, GridStatistics grid = open_map) {
    grid.dear_cells = cells;
    return grid;
  };
  const auto for_dear = [&](std::int64_t cells, Needs more = {}) {
    return methods_for(cheapest + more, with_dear(cells), {.regions = true});
  };
  EXPECT_THAT(for_dear(1), ElementsAre(region_check, cheap_ground, block_search, cell_search));
  EXPECT_THAT(for_dear(80'000), ElementsAre(region_check, block_search, cell_search));
  EXPECT_THAT(for_dear(1, {Need::fewest_bends}), ElementsAre(region_check, tie_search_on_blocks));
  EXPECT_THAT(for_dear(1, {Need::bend_cost}),
              ElementsAre(region_check, general_search, block_search, general_search));
  EXPECT_THAT(methods_for(cheapest, with_dear(80'000, rough_map)),
              ElementsAre(cell_search, region_check, cell_search));
  EXPECT_EQ(plan_preparation(cheapest, with_dear(0)), (Prepared{true, true, true, false}));
  EXPECT_EQ(plan_preparation(cheapest, with_dear(1)), (Prepared{true, true, true, true}));
  EXPECT_EQ(plan_preparation(cheapest, with_dear(80'000)), (Prepared{true, false, false, true}));
}

TEST(Plan, AGridThatIsQuickOnTheBitmapStaysThere) {
  constexpr Needs shortest{Need::four_moves, Need::least_cost};
  EXPECT_FALSE(uses_zone_graph(shortest, {3000, 3000}, 3000));
  EXPECT_TRUE(uses_zone_graph(shortest, {30'000, 30'000}, 3000));
  EXPECT_FALSE(uses_zone_graph({Need::eight_moves, Need::least_cost}, {30'000, 30'000}, 0));
}

TEST(Plan, ANeedThatNoSearchHasHeardOfLeavesOnlyTheGeneralSearch) {
  const Needs novel{static_cast<Need>(63)};
  const std::vector<Query> queries(1000, {{0, 0}, {999, 999}});
  const GridStatistics large_map{.shape = {30'000, 30'000}, .cells_per_run = 30'000};
  for (Word bits = 0; bits >> static_cast<int>(Need::hidden_steps) == 0; bits += 31) {
    Needs needs = novel;
    for_each_bit(bits, [&](int bit) { needs.add_if(true, static_cast<Need>(bit)); });
    for (const GridStatistics& grid : {open_map, rough_map, large_map}) {
      const Plan plan =
          plan_route(needs, grid, {5}, {.regions = true, .corner_index = true, .hierarchy = true});
      ASSERT_THAT(methods_of(plan), ElementsAre(Method::general_search));
      ASSERT_FALSE(plan.tidies);
      ASSERT_EQ(plan_preparation(needs, grid), Prepared{});
      ASSERT_TRUE(fans_among(queries, needs, grid).empty());
    }
    ASSERT_THAT(methods_of(plan_field(needs, open_map)), ElementsAre(Method::cell_search));
  }
}

TEST(Plan, AValueThatNoSearchHasHeardOfIsRefused) {
  for (const Rule& rule : {Rule{.moves = Moves{5}}, Rule{.corners = Corners{9}},
                           Rule{.charge = Charge{9}}, Rule{.minimize = Minimize{9}}}) {
    EXPECT_THAT(error_of([&] { Grid(Shape{3, 3}).path({0, 0}, {2, 2}, rule); }),
                HasSubstr("does not know"));
  }
}

TEST(Plan, ABendCostAmongCostsReachesTheGeneralSearch) {
  const std::vector<float> costs{1, 9, 1, 1, 1, 1};
  const Grid grid({.shape = {2, 3}, .costs = costs});
  PlanTrace trace;
  EXPECT_EQ(grid.path({0, 0}, {0, 2}, {.bend_cost = 2}, {&trace}).cost, 8);
  EXPECT_THAT(trace.needs, ElementsAre("costs", "4 moves", "the least cost", "a bend cost"));
  EXPECT_THAT(answering_stages(trace), ElementsAre("general search"));
}

TEST(Plan, HopelessQuestionsEndBeforeAnyLongSearch) {
  const Grid open(Shape{300, 300});
  const auto answering = [](const Grid& grid, const Rule& rule) {
    PlanTrace trace;
    EXPECT_EQ(grid.path({0, 0}, {299, 299}, rule, {&trace}).status, Status::no_route);
    return answering_stages(trace);
  };
  const Rule bends{.moves = Moves::eight, .bend_cost = 1, .leave = Heading::east};
  EXPECT_THAT(answering(open.with_zones({{Rect{0, 290, 299, 290}}}), bends),
              ElementsAre("region check"));
  EXPECT_THAT(answering(open, {.moves = Moves::eight, .arrive = Heading::north}),
              ElementsAre("leads"));
  // The cell above the goal can be entered from the goal alone.
  const Grid alcove = open.with_zones({{Rect{297, 298, 298, 298}}, {Rect{297, 299, 297, 299}}});
  EXPECT_THAT(answering(alcove, {.moves = Moves::eight, .bend_cost = 1, .arrive = Heading::south}),
              ElementsAre("heading check"));
}

TEST(Trace, CountsEachQueryOfABatchOnAnyNumberOfThreads) {
  const Grid grid = grid_of({"..#..", "..#..", "....#", "...#."});
  std::vector<Query> queries(10, {{0, 0}, {3, 0}});
  queries.insert(queries.end(), 20, {{0, 0}, {3, 4}});
  queries.insert(queries.end(), 30, {{0, 0}, {0, 3}});
  for (const int threads : {1, 4}) {
    PlanTrace trace;
    grid.paths(queries, {}, threads, {&trace});
    std::vector<std::string> counts;
    counts.reserve(trace.stages.size());
    for (const auto& [name, runs, answers, seconds] : trace.stages) {
      counts.push_back(concat(name, ' ', answers, '/', runs));
    }
    EXPECT_THAT(counts, ElementsAre("preparation 1/1", "region check 20/60", "elbow 10/40",
                                    "detour flood 30/30", "tidying 30/30"));
  }
}

}  // namespace gridroute::test
