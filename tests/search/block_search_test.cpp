// The search that sweeps blocks, on grids that are a few blocks across.
#include "search/blocks/block_search.hpp"

#include <cmath>

#include "planner/facade/grid_data.hpp"
#include "reference/plain_dijkstra.hpp"
#include "search/bends/tie_search.hpp"
#include "search/blocks/landmark_survey.hpp"
#include "search/fields/block_field.hpp"
#include "support/search_cases.hpp"

namespace gridroute::test {
namespace {

/// Often one that ends at a border, or just past it.
Shape shape_of_a_few_blocks(Random& random) {
  const auto side = [&] {
    return random.chance(50) ? random.between(1, 50)
                             : Blocks::pitch * random.between(1, 3) + random.between(0, 2);
  };
  return {side(), side()};
}

Rule random_steps(Random& random) {
  Rule rule = random_cost_rule(random);
  if (rule.moves == Moves::eight && random.chance(20))
    rule.diagonal = 1 + random.between(0, 4) / 4.0;
  return rule;
}

/// Whether no step is so cheap that the labels might not show it.
bool must_answer(const Grid& grid) {
  const auto costs = grid.summary().costs;
  return !costs || costs->least > 1e-9 * costs->greatest;
}

}  // namespace

TEST(BlockSearch, AgreesWithThePlainSearch) {
  Random random(81);
  BlockSearch search;
  for (int i = 0; i < cases(4'000); ++i) {
    const Grid grid = random_grid_of_either_kind(random, shape_of_a_few_blocks(random));
    Rule rule = random_steps(random);
    OwnedEnds ends = random_free_ends(random, grid, 5, 5);
    if (ends.empty()) continue;
    if (i % 2 == 0) {
      add_end_costs(random, ends, rule.moves);
    } else {
      rule.bend_cost = std::pow(4.0, random.between(-2, 4));
    }
    std::optional<CostLandmarks> landmarks;
    if (grid.data().costs && !rule.diagonal && random.chance(40))
      landmarks = survey_landmarks(grid.data(), rule);
    const auto find = [&](Effort effort) {
      return search.find(grid.data(), rule, ends.view(), landmarks ? &*landmarks : nullptr, effort);
    };
    std::optional<Course> course = find(Effort(1'000));
    if (!course) course = find(Effort());
    ASSERT_TRUE(course || !must_answer(grid) || (rule.bend_cost > 0 && !ends.view().one_each()))
        << i;
    if (course) {
      ASSERT_TRUE(is_best(*course, grid, ends.view(), rule)) << i;
    }
  }
}

TEST(BlockSearch, LandmarksStayTrueAmongCostsOfAnySize) {
  Random random(82);
  for (int i = 0; i < cases(300); ++i) {
    const Shape shape{random.between(20, 50), random.between(20, 50)};
    const double usual = std::pow(10.0, i % 3 == 0 ? random.between(-300, 0) : 0);
    const double dear = usual * std::pow(10.0, random.between(1, i % 2 == 0 ? 12 : 280));
    const int percent = random.between(1, 45);
    std::vector<double> costs(shape.area());
    for (double& cost : costs)
      cost = random.between(1, 9) * (random.chance(percent) ? dear : usual);
    if (i % 5 == 0) costs[0] = 0;
    const Grid grid({.shape = shape, .costs = std::span<const double>(costs)});
    const Rule rule = random_cost_rule(random);
    grid.prepare(rule);
    for (int query = 0; query < 4; ++query) {
      const Cell start = random_cell(random, shape);
      const Cell goal = random_cell(random, shape);
      ASSERT_TRUE(is_best(grid.path(start, goal, rule), grid, start, goal, rule)) << i;
    }
  }
}

TEST(BlockSearch, GivesWayWhereABendsPriceHidesTheCheaperEnd) {
  const Grid grid = Grid(Shape{9, 41}).with_penalty({{Zone{Square{4, 3, 0}}}}, 1.01);
  const std::vector<Cell> starts{{4, 20}};
  const std::vector<Cell> goals{{4, 0}, {4, 40}};
  Effort effort;
  EXPECT_FALSE(
      BlockSearch().find(grid.data(), {.bend_cost = 1e15}, {starts, goals}, nullptr, effort));
}

TEST(BlockSearch, GrowsOneTreeForManyRoutes) {
  Random random(83);
  BlockSearch search;
  for (int i = 0; i < cases(600); ++i) {
    const Grid grid = random_grid_of_either_kind(random, shape_of_a_few_blocks(random));
    Rule rule = random_steps(random);
    rule.bend_cost = random.between(0, 1) * 1.5;
    const OwnedEnds ends = random_free_ends(random, grid, 1, 6);
    if (ends.empty() || !must_answer(grid)) continue;
    const Travel travel = random.chance(50) ? Travel::forwards : Travel::backwards;
    const auto courses = search.find_tree(grid.data(), rule, ends.starts[0], ends.goals, travel);
    ASSERT_TRUE(courses) << i;
    for (std::size_t other = 0; other < ends.goals.size(); ++other) {
      const Ends pair = ends.view().towards(other);
      ASSERT_TRUE(is_best(courses->at(other), grid,
                          travel == Travel::forwards ? pair : pair.swapped(), rule))
          << i;
    }
  }
}

TEST(BlockSearch, MakesTheFieldOfThePlainSearch) {
  Random random(84);
  for (int i = 0; i < cases(1'000); ++i) {
    const Grid grid = random_grid_of_either_kind(random, shape_of_a_few_blocks(random));
    const Rule rule = random_steps(random);
    const std::vector<Cell> starts = random_ends(random, grid);
    const Field field = block_field(grid.data(), rule, {{starts, {}}});
    const std::vector<double> truth = plain_field(grid, starts, rule);
    for (std::size_t cell = 0; cell < truth.size(); ++cell) {
      ASSERT_TRUE(field.costs[cell] == truth[cell] ||
                  std::abs(field.costs[cell] / truth[cell] - 1) < 1e-13)
          << i << ' ' << cell;
    }
  }
}

TEST(BlockSearch, LabelsAllThatTheTieSearchNeeds) {
  Random random(85);
  BlockSearch cheapest;
  TieSearch search;
  for (int i = 0; i < cases(1'500); ++i) {
    const Grid grid = random_grid_of_either_kind(random, shape_of_a_few_blocks(random));
    Rule rule = random_cost_rule(random);
    rule.minimize = Minimize::cost_then_bends;
    const OwnedEnds ends = random_free_ends(random, grid, 4, 4);
    if (ends.empty()) continue;
    Effort effort;
    ASSERT_TRUE(is_best(*search.find(cheapest, grid.data(), rule, ends.view(), nullptr, effort),
                        grid, ends.view(), rule))
        << i;
  }
}

}  // namespace gridroute::test
