// The rules about moves and ends in all their combinations, against the plain search.
#include <cmath>

#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"
#include "reference/plain_dijkstra.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

Shape tiny_shape(Random& random) { return {random.between(1, 9), random.between(1, 12)}; }
Shape middling_shape(Random& random) { return {random.between(12, 36), random.between(20, 80)}; }

template <class MakeSetting>
void expect_best_under(int count, MakeSetting make_setting) {
  Random random(count);
  Router router;
  for (int i = 0; i < cases(count); ++i) {
    const auto [grid, rule] = make_setting(random);
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    ASSERT_TRUE(is_best(router.path(grid, starts, goals, rule), grid, starts, goals, rule)) << i;
  }
}

/// Walls alone and the least cost, as the quickest searches want them.
Setting shortest_setting(Random& random) {
  return {random_grid(random, middling_shape(random)), random_cost_rule(random)};
}

}  // namespace

TEST(AnyRule, ManyAtOnce) {
  expect_best_under(
      6'000, [](Random& random) { return random_setting(random, tiny_shape(random), 3, 4); });
}

TEST(AnyRule, AFewAtOnce) {
  expect_best_under(
      8'001, [](Random& random) { return random_setting(random, random_shape(random), 8, 10); });
}

TEST(AnyRule, RulesAboutEndsOnPlainSteps) {
  expect_best_under(
      8'002, [](Random& random) { return random_setting(random, tiny_shape(random), 1000, 3); });
}

TEST(AnyRule, RulesAboutStepsOnLargerGrids) {
  expect_best_under(
      3'000, [](Random& random) { return random_setting(random, middling_shape(random), 5, 0); });
}

TEST(AnyRule, AnyCostOfADiagonal) {
  expect_best_under(6'000, [](Random& random) {
    Setting setting = shortest_setting(random);
    setting.rule.moves = Moves::eight;
    setting.rule.diagonal =
        random.chance(50) ? 1 + random.between(0, 4) / 4.0 : 1 + random.between(0, 7) / 7.0;
    return setting;
  });
}

TEST(AnyRule, DiagonalsThatTieWithStraightSteps) {
  const Grid grid = grid_of({".#..", "....", "#...", "...#", "#..."});
  const Rule ties{.moves = Moves::eight, .minimize = Minimize::cost_then_bends, .diagonal = 2};
  EXPECT_EQ(grid.path({4, 3}, {0, 0}, ties).bends, 3);
  expect_best_under(400, [&](Random& random) {
    Setting setting{shortest_setting(random).grid, ties};
    setting.rule.diagonal = random.between(4, 6) / 3.0;
    return setting;
  });
}

TEST(AnyRule, ChainsOfLinksAndJoinedEdges) {
  expect_best_under(4'000, [](Random& random) {
    auto [grid, rule] = shortest_setting(random);
    std::vector<Link> links;
    for (int left = random.chance(50) ? random.between(1, 30) : 0; left > 0; --left) {
      links.push_back({random_free_cell(random, grid), random_free_cell(random, grid),
                       1.5 * random.between(0, 9), random.chance(50)});
    }
    std::erase_if(links, [](const Link& link) { return link.from == link.to; });
    const bool wraps = links.empty() || random.chance(30);
    return Setting{
        grid.with_links(links).with_wrap(static_cast<Wrap>(wraps ? random.between(1, 3) : 0)),
        rule};
  });
}

TEST(AnyRule, EscapesAndStopsFarApart) {
  expect_best_under(1'001, [](Random& random) {
    auto [grid, rule] =
        random_setting(random, {random.between(8, 16), random.between(20, 50)}, 30, 0);
    grid = grid.with_zones({random_zone(random, grid.shape())})
               .with_clearance(random.between(0, 2) / 1.4);
    rule.escape = random.between(1, 3) * (rule.units == Units::world ? 0.25 : 1);
    rule.via.resize(random.between(0, 2));
    for (Cell& stop : rule.via) stop = random_free_cell(random, grid);
    rule.nearest = random.chance(30);
    return Setting{grid, rule};
  });
}

TEST(AnyRule, BendsThroughStopsAlongTracks) {
  expect_best_under(5'000, [](Random& random) {
    Setting setting{random_grid(random), random_rule(random)};
    while (setting.rule.moves != Moves::four) setting.rule = random_rule(random);
    setting.rule.via.resize(random.between(0, 3));
    for (Cell& stop : setting.rule.via) stop = random_free_cell(random, setting.grid);
    if (random.chance(50)) setting.rule.facing = straight_headings.at(random.between(0, 3));
    return setting;
  });
}

TEST(AnyRule, FewestBendsThroughStopsByFloods) {
  expect_best_under(5'001, [](Random& random) {
    Setting setting{random_grid(random), {.minimize = Minimize::bends}};
    setting.rule.via.resize(random.between(0, 4));
    for (Cell& stop : setting.rule.via) stop = random_free_cell(random, setting.grid);
    if (random.chance(60)) setting.rule.facing = straight_headings.at(random.between(0, 3));
    return setting;
  });
}

TEST(AnyRule, AGreatestCostThatKeepsASearchNearItsStart) {
  Random random(71);
  for (int i = 0; i < cases(1'500); ++i) {
    auto [grid, rule] =
        random_setting(random, {random.between(60, 70), random.between(60, 70)}, 12, 1000);
    rule.max_cost = random.between(0, 10) * grid.data().cell_side(rule.units);
    rule.nearest = random.chance(30) || rule.nearest;
    const Cell start = random_free_cell(random, grid);
    const Cell goal{std::abs(start.row - random.between(0, 6)),
                    std::abs(start.col - random.between(0, 6))};
    ASSERT_TRUE(is_best(grid.path(start, goal, rule), grid, start, goal, rule)) << i;
  }
}

TEST(AnyRule, ARouteThatStaysAtItsStopsNeedsNoTurn) {
  Rule rule{.moves = Moves::eight, .bend_cost = 50, .arrive = Heading::south_east};
  rule.facing = Heading::south_west;
  rule.via = {{0, 0}};
  rule.max_cost = 5;
  rule.minimize = Minimize::cost_then_bends;
  EXPECT_EQ(Grid(Shape{1, 1}).path({0, 0}, {0, 0}, rule).cost, 0);
}

TEST(AnyRule, FieldsHoldThePlainCosts) {
  Random random(72);
  for (int i = 0; i < cases(2'000); ++i) {
    const bool is_bounded = i % 10 == 0;
    const Shape shape =
        is_bounded ? Shape{random.between(40, 60), random.between(200, 300)} : random_shape(random);
    auto [grid, rule] = random_setting(random, shape, 3, 0);
    if (is_bounded) rule.max_cost = random.between(0, 5);
    const std::vector<Cell> starts = random_ends(random, grid);
    const Field field = grid.field(starts, rule, {.return_nearest = true});
    const std::vector<double> truth = plain_field(grid, starts, rule);
    std::vector<std::vector<double>> by_start;
    by_start.reserve(starts.size());
    for (const Cell& start : starts) by_start.push_back(plain_field(grid, {&start, 1}, rule));
    for (std::size_t cell = 0; cell < truth.size(); ++cell) {
      ASSERT_EQ(std::isinf(field.costs[cell]), std::isinf(truth[cell]))
          << question_in_words(grid, starts, {}, rule);
      if (std::isinf(truth[cell])) continue;
      ASSERT_NEAR(field.costs[cell], truth[cell], 1e-9 * truth[cell]) << i;
      ASSERT_NEAR(by_start.at(field.nearest[cell])[cell], truth[cell], 1e-9 * truth[cell]) << i;
    }
  }
}

TEST(AnyRule, BatchesFromOneStartAndToOneGoal) {
  Random random(73);
  for (int i = 0; i < cases(150); ++i) {
    const auto [grid, rule] =
        random_setting(random, {random.between(10, 16), random.between(12, 24)}, 3, 12);
    const Cell hub = random_free_cell(random, grid);
    std::vector<Query> queries(40);
    for (Query& query : queries) {
      query = {hub, random_free_cell(random, grid)};
      if (i % 2 == 1) std::swap(query.start, query.goal);
    }
    const std::vector<Route> routes = grid.paths(queries, rule, 2);
    for (std::size_t query = 0; query < queries.size(); ++query)
      ASSERT_TRUE(is_best(routes[query], grid, queries[query].start, queries[query].goal, rule))
          << i;
  }
}

}  // namespace gridroute::test
