#include <algorithm>
#include <stdexcept>
#include <thread>

#include "planner/preparation.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Open enough for the index under both kinds of moves.
Grid yard(Random& random) {
  constexpr Shape shape{40, 70};
  std::vector<Zone> zones(12);
  for (Zone& zone : zones) {
    const Cell at = random_cell(random, shape);
    zone = {Diamond{1.0 * at.row, 1.0 * at.col, 1.0 * random.between(0, 7)}};
  }
  return Grid(shape).with_zones(zones);
}

std::vector<Query> random_queries(Random& random, const Grid& grid, int count) {
  std::vector<Query> queries(count);
  for (Query& query : queries) {
    query = {random_cell(random, grid.shape()), random_cell(random, grid.shape())};
  }
  return queries;
}

bool ran(const Grid& grid, std::span<const Query> queries, const Rule& rule,
         std::string_view stage) {
  PlanTrace trace;
  grid.paths(queries, rule, 1, {&trace});
  return std::ranges::any_of(trace.stages,
                             [&](const auto& one) { return one.name == stage && one.runs > 0; });
}

}  // namespace

TEST(Batch, GivesTheBestRoutesInOrderOnAnyNumberOfThreads) {
  Random random(11);
  for (int i = 0; i < cases(80); ++i) {
    const Grid grid = i % 4 == 3 ? random_cost_grid(random, {12, 20}) : yard(random);
    const Rule rule = i % 5 == 4 ? random_rule(random) : random_cost_rule(random);
    const std::vector<Query> queries = random_queries(random, grid, i % 2 == 0 ? 120 : 9);
    const std::vector<Route> routes = grid.paths(queries, rule, 8);
    ASSERT_EQ(routes, grid.paths(queries, rule, 1));
    ASSERT_EQ(routes, grid.paths(queries, rule, 2));
    for (std::size_t query = 0; query < queries.size(); query += 4) {
      ASSERT_TRUE(is_best(routes[query], grid, queries[query].start, queries[query].goal, rule));
    }
  }
}

TEST(Batch, BuildsTheIndexOnlyWhenItPays) {
  Random random(12);
  const Grid grid = yard(random);
  for (const Rule& rule : {Rule{}, Rule{.moves = Moves::eight}}) {
    EXPECT_FALSE(ran(grid, random_queries(random, grid, 50), rule, "hierarchy search"));
    EXPECT_TRUE(ran(grid, random_queries(random, grid, 20'000), rule, "hierarchy search"));
    EXPECT_FALSE(prepared_for(grid.data(), rule).has_corners());
    grid.prepare(rule);
    EXPECT_TRUE(ran(grid, random_queries(random, grid, 50), rule, "hierarchy search"));
  }
  const Rule cutting{.moves = Moves::eight, .corners = Corners::always};
  EXPECT_FALSE(prepared_for(grid.data(), cutting).has_corners());
}

TEST(Batch, QueriesWithOneStartOrOneGoalShareASearch) {
  Random random(15);
  int shared = 0;
  for (int i = 0; i < cases(120); ++i) {
    const Grid grid =
        i % 6 == 0 ? random_grid(random, {130, 130}) : random_cost_grid(random, {12, 20});
    Rule rule = i % 6 == 1 ? random_rule(random) : random_cost_rule(random);
    rule.nearest = i % 5 == 0;
    std::vector<Query> queries = random_queries(random, grid, 90);
    for (std::size_t query = 2; query < queries.size(); ++query) {
      if (query % 3 == 0) queries[query].start = queries[0].start;
      if (query % 3 == 1) queries[query].goal = queries[1].goal;
    }
    const std::vector<Route> routes = grid.paths(queries, rule, 1);
    ASSERT_EQ(routes, grid.paths(queries, rule, 3));
    for (std::size_t query = 0; query < queries.size(); query += 4) {
      const auto [start, goal, leave, arrive] = queries[query];
      const Route alone = grid.path(start, goal, rule);
      ASSERT_EQ(routes[query].status, alone.status) << i;
      ASSERT_TRUE(alone.status == Status::partial ||
                  is_best(routes[query], grid, start, goal, rule))
          << i;
    }
    shared += ran(grid, queries, rule, "shared search") ? 1 : 0;
  }
  EXPECT_GT(shared, cases(120) / 2);
}

TEST(Batch, QueriesThatAreQuickAloneShareNoSearch) {
  Random random(17);
  const Grid open(Shape{500, 500});
  std::vector<Query> queries = random_queries(random, open, 2000);
  for (Query& query : queries) query.start = {0, 0};
  EXPECT_FALSE(ran(open, queries, {.moves = Moves::eight}, "shared search"));
  EXPECT_FALSE(ran(open, queries, {.moves = Moves::eight, .bend_cost = 1}, "shared search"));
}

TEST(Batch, RoutesFromTheIndexAreAsTidyAsOthers) {
  Random random(16);
  const Grid grid = yard(random);
  const Rule rule{.moves = Moves::eight};
  const std::vector<Query> queries = random_queries(random, grid, 500);
  const auto bends = [&] {
    std::int64_t sum = 0;
    for (const Query& query : queries) sum += grid.path(query.start, query.goal, rule).bends;
    return static_cast<double>(sum);
  };
  const double without_index = bends();
  grid.prepare(rule);
  EXPECT_LT(bends(), 1.1 * without_index);
}

TEST(Batch, AQuerysHeadingsStandInForTheRules) {
  const Grid grid(Shape{3, 3});
  const std::vector<Query> queries{{{0, 0}, {2, 2}}, {{0, 0}, {2, 2}, Heading::south}};
  const std::vector<Route> routes = grid.paths(queries, {.leave = Heading::east});
  EXPECT_EQ(routes[0].waypoints[1], (Cell{0, 2}));
  EXPECT_EQ(routes[1].waypoints[1], (Cell{2, 0}));
}

TEST(Batch, NamesABadQuery) {
  const std::vector<Query> queries{{{0, 0}, {1, 1}}, {{0, 0}, {3, 0}}};
  EXPECT_THAT(error_of([&] { Grid(Shape{3, 3}).paths(queries); }), HasSubstr("query 1: "));
}

TEST(Batch, StopsWhenTheTakerThrows) {
  Random random(13);
  const Grid grid = yard(random);
  std::size_t taken = 0;
  const auto take = [&](std::size_t index, const Route&) {
    EXPECT_EQ(index, taken++);
    if (index == 70) throw std::range_error("enough");
  };
  EXPECT_THROW(grid.paths(random_queries(random, grid, 3000), {}, 4, take), std::range_error);
  EXPECT_EQ(taken, 71);
}

TEST(Batch, OneGridServesManyThreadsWhileItIsPrepared) {
  Random random(14);
  const Grid grid = yard(random);
  const std::vector<Query> queries = random_queries(random, grid, 60);
  const std::vector<Rule> rules{
      {}, {.moves = Moves::eight}, {.minimize = Minimize::bends}, {.bend_cost = 2}};
  std::vector<std::vector<Route>> routes(2 * rules.size());
  {
    std::vector<std::jthread> threads;
    threads.reserve(routes.size());
    for (std::size_t i = 0; i < routes.size(); ++i) {
      threads.emplace_back([&, i] {
        if (i % 2 == 0) grid.prepare(rules[i / 2]);
        for (const Query& query : queries)
          routes[i].push_back(grid.path(query.start, query.goal, rules[i / 2]));
      });
    }
  }
  for (std::size_t i = 0; i < routes.size(); ++i) {
    for (std::size_t query = 0; query < queries.size(); query += 5) {
      ASSERT_TRUE(
          is_best(routes[i][query], grid, queries[query].start, queries[query].goal, rules[i / 2]));
    }
  }
}

}  // namespace gridroute::test
