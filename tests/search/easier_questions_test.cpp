// The searches that turn a question into easier ones, each on its own.
#include "planner/facade/grid_data.hpp"
#include "reference/plain_dijkstra.hpp"
#include "search/bends/few_bends.hpp"
#include "search/headings/headings.hpp"
#include "search/shortest/each_end.hpp"
#include "support/fixtures.hpp"
#include "support/search_cases.hpp"

namespace gridroute::test {
namespace {

Rule random_rule_with_headings(Random& random) {
  Rule rule = random_rule(random);
  while (!rule.leave && !rule.arrive) rule = random_rule(random);
  rule.minimize = Minimize::cost;
  rule.bend_cost = 0;
  return rule;
}

}  // namespace

TEST(Leads, AgreeWithThePlainSearch) {
  Random random(81);
  const int count = cases(20'000);
  int found = 0;
  for (int i = 0; i < count; ++i) {
    const Grid grid =
        random_grid_of_either_kind(random, {random.between(1, 20), random.between(8, 30)});
    const Rule rule = random_rule_with_headings(random);
    const OwnedEnds ends = random_free_ends(random, grid, 3, 3);
    if (ends.empty()) continue;
    if (i % 8 == 0) grid.prepare(rule);
    std::optional<Path> path = path_by_leads(grid.data(), rule, ends.view(), planner_for(grid));
    if (!path) continue;
    if (!grid.data().costs && i % 2 == 0) path = tidied(grid.data().free(), rule, *path);
    ASSERT_TRUE(is_best(*path, grid, ends.view(), rule)) << i;
    found += path->empty() ? 0 : 1;
  }
  EXPECT_GT(found, count / 5);
}

TEST(Leads, TurnRoundAtBothEndsInTheOpen) {
  const Grid grid(Shape{9, 40});
  const OwnedEnds ends{{{4, 4}}, {{4, 35}}, {}, {}};
  for (const Moves moves : {Moves::four, Moves::eight}) {
    const Rule rule{.moves = moves, .leave = Heading::west, .arrive = Heading::west};
    const std::optional<Path> path =
        path_by_leads(grid.data(), rule, ends.view(), planner_for(grid));
    ASSERT_TRUE(path);
    EXPECT_TRUE(is_best(*path, grid, ends.view(), rule));
  }
}

TEST(Headings, AreJudgedAsThePlainSearchFinds) {
  Random random(82);
  std::array<int, 3> verdicts{};
  for (int i = 0; i < cases(20'000); ++i) {
    const Grid grid = random_grid(random);
    const Rule rule = random_rule_with_headings(random);
    const OwnedEnds ends = random_free_ends(random, grid, 2, 2);
    if (ends.empty()) continue;
    const HeadingVerdict verdict = judge_headings(grid.data().free(), rule, ends.view());
    ++verdicts.at(static_cast<int>(verdict));
    if (verdict == HeadingVerdict::unsettled) continue;
    const bool joined =
        plain_dijkstra(grid, ends.starts, ends.goals, {rule.moves, rule.corners}).has_value();
    ASSERT_EQ(plain_dijkstra(grid, ends.starts, ends.goals, rule).has_value(),
              joined && verdict == HeadingVerdict::harmless)
        << i;
  }
  EXPECT_THAT(verdicts, testing::Each(testing::Gt(0)));
}

TEST(EachEnd, AgreesWithThePlainSearch) {
  Random random(83);
  for (int i = 0; i < cases(10'000); ++i) {
    const Grid grid = random_grid(random);
    const Rule rule = random_cost_rule(random);
    OwnedEnds ends = random_free_ends(random, grid, 5, 5);
    if (ends.empty()) continue;
    add_end_costs(random, ends, rule.moves);
    if (i % 4 == 0) grid.prepare(rule);
    ASSERT_TRUE(is_best(*path_by_each_end(rule, ends.view(), planner_for(grid), Effort()), grid,
                        ends.view(), rule))
        << i;
  }
}

TEST(EachEnd, TakesACostForALoneStartOnAPreparedGrid) {
  const Grid grid = grid_of({"..#..", "..#..", "....."});
  grid.prepare();
  const OwnedEnds ends{{{0, 0}}, {{0, 4}}, {3}, {}};
  EXPECT_TRUE(is_best(planner_for(grid)({}, ends.view()), grid, ends.view(), {}));
}

TEST(FewBends, AreTheBestUnderEveryObjective) {
  Random random(84);
  int found = 0;
  for (int i = 0; i < cases(20'000); ++i) {
    const Grid grid = random_grid(random);
    Rule rule = random_rule(random);
    rule.leave = rule.arrive = std::nullopt;
    const OwnedEnds ends = random_free_ends(random, grid, 1, 1);
    if (ends.empty() || find_elbow(grid.data().free(), rule, ends.view())) continue;
    const auto path =
        shortest_of_few_bends(grid.data().free(), rule, ends.view(), planner_for(grid));
    if (!path) continue;
    ASSERT_TRUE(is_best(*path, grid, ends.view(), rule)) << i;
    found += path->empty() ? 0 : 1;
  }
  EXPECT_GT(found, 0);
}

}  // namespace gridroute::test
