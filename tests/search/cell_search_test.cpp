// The searches over cells with costs, each on its own.
#include "search/weighted/cell_search.hpp"

#include <cmath>

#include "planner/facade/grid_data.hpp"
#include "search/bends/leg_search.hpp"
#include "search/bends/tie_search.hpp"
#include "search/general/any_rule.hpp"
#include "support/search_cases.hpp"

namespace gridroute::test {
namespace {

/// Checks the route between a hub and each of some other cells.
template <class FindTree>
void expect_best_trees(int count, Rule (*make_rule)(Random&), FindTree find_tree) {
  Random random(count);
  for (int i = 0; i < cases(count); ++i) {
    const Grid grid = random_grid_of_either_kind(random, random_shape(random));
    const Rule rule = make_rule(random);
    OwnedEnds ends = random_free_ends(random, grid, 1, 6);
    if (ends.empty()) continue;
    ends.goals.push_back(ends.goals[0]);
    const Travel travel = random.chance(50) ? Travel::forwards : Travel::backwards;
    const std::vector<Course> paths =
        find_tree(grid.data(), rule, ends.starts[0], ends.goals, travel);
    ASSERT_EQ(paths.size(), ends.goals.size());
    for (std::size_t other = 0; other < paths.size(); ++other) {
      const Ends pair = ends.view().towards(other);
      ASSERT_TRUE(
          is_best(paths[other], grid, travel == Travel::forwards ? pair : pair.swapped(), rule))
          << i;
    }
  }
}

}  // namespace

TEST(CellSearch, TakesCostsAtBothEnds) {
  Random random(71);
  CellSearch search;
  for (int i = 0; i < cases(8'000); ++i) {
    const Grid grid = random_grid_of_either_kind(random, random_shape(random));
    const Rule rule = random_cost_rule(random);
    OwnedEnds ends = random_free_ends(random, grid, 5, 5);
    if (ends.empty()) continue;
    add_end_costs(random, ends, rule.moves);
    Effort little(200);
    Effort plenty;
    std::optional<Course> path = search.find(grid.data(), rule, ends.view(), little);
    if (!path) path = search.find(grid.data(), rule, ends.view(), plenty);
    ASSERT_TRUE(is_best(*path, grid, ends.view(), rule)) << i;
  }
}

TEST(CellSearch, TakesCostsSoFarApartThatRoundingSwallowsSteps) {
  Random random(72);
  for (int i = 0; i < cases(2'000); ++i) {
    const Shape shape{random.between(2, 12), random.between(2, 12)};
    const double dear = std::pow(10.0, random.between(4, i % 2 == 0 ? 20 : 280));
    std::vector<double> costs(shape.area());
    for (double& cost : costs) cost = random.between(1, 9) * (random.chance(40) ? dear : 1);
    const Grid grid({.shape = shape, .costs = std::span<const double>(costs)});
    const Rule rule = random_cost_rule(random);
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    ASSERT_TRUE(is_best(grid.path(starts, goals, rule), grid, starts, goals, rule)) << i;
  }
}

TEST(CellSearch, CrossesGroundThatIsFreeOfChargeByFewSteps) {
  const std::vector<float> costs(std::size_t{200} * 200);
  const Route route = Grid({.shape = {200, 200}, .costs = costs}).path({100, 100}, {110, 120});
  EXPECT_EQ(route.steps, 30);
  EXPECT_EQ(route.bends, 1);
}

TEST(CellSearch, GrowsOneTreeForManyRoutes) {
  CellSearch search;
  expect_best_trees(4'000, random_cost_rule,
                    [&](const auto&... question) { return search.find_tree(question...); });
}

TEST(GeneralSearch, GrowsOneTreeForManyRoutes) {
  GeneralCellSearch search;
  expect_best_trees(2'000, random_rule,
                    [&](const auto&... question) { return general_tree(search, question...); });
}

TEST(LegSearch, AgreesWithThePlainSearch) {
  Random random(74);
  for (int i = 0; i < cases(10'000); ++i) {
    const Grid grid = random_grid_of_either_kind(random, random_shape(random));
    Rule rule = random_cost_rule(random);
    rule.minimize = Minimize::bends_then_cost;
    rule.bend_cost = random.between(0, 1);
    const OwnedEnds ends = random_free_ends(random, grid, 4, 4);
    if (ends.empty()) continue;
    ASSERT_TRUE(is_best(path_by_legs(grid.data(), rule, ends.view()), grid, ends.view(), rule))
        << i;
  }
}

TEST(TieSearch, AgreesWithThePlainSearch) {
  Random random(73);
  CellSearch cheapest;
  TieSearch search;
  for (int i = 0; i < cases(10'000); ++i) {
    const Grid grid = random_grid_of_either_kind(random, random_shape(random));
    Rule rule = random_cost_rule(random);
    rule.minimize = Minimize::cost_then_bends;
    const OwnedEnds ends = random_free_ends(random, grid, 4, 4);
    if (ends.empty()) continue;
    Effort effort;
    ASSERT_TRUE(is_best(*search.find(cheapest, grid.data(), rule, ends.view(), effort), grid,
                        ends.view(), rule))
        << i;
  }
}

}  // namespace gridroute::test
