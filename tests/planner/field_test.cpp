#include <cmath>

#include "reference/plain_dijkstra.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

bool same_cost(double a, double b) { return a == b || std::abs(a - b) <= 1e-12 * std::min(a, b); }

}  // namespace

TEST(Field, AgreesWithThePlainSearch) {
  Random random(5);
  for (int i = 0; i < cases(8'000); ++i) {
    const Grid grid =
        i % 2 == 0 ? random_grid(random) : random_cost_grid(random, random_shape(random));
    const Rule rule = random_cost_rule(random);
    const std::vector<Cell> starts = random_ends(random, grid);
    const FieldOptions options{.max_cost = random.chance(30) ? random.between(0, 12) : HUGE_VAL,
                               .return_nearest = random.chance(30)};
    const Field field = grid.field(starts, rule, options);
    const std::vector<double> costs = plain_field(grid, starts, rule);
    std::vector<std::vector<double>> from_each;
    from_each.reserve(starts.size());
    for (const Cell& start : starts) from_each.push_back(plain_field(grid, {&start, 1}, rule));
    ASSERT_EQ(field.costs.size(), costs.size());
    ASSERT_EQ(field.nearest.size(), options.return_nearest ? costs.size() : 0);
    for (std::size_t cell = 0; cell < costs.size(); ++cell) {
      const double cost = costs[cell] <= options.max_cost * (1 + 1e-9) ? costs[cell] : HUGE_VAL;
      ASSERT_PRED2(same_cost, field.costs[cell], cost) << i << ' ' << cell;
      if (!options.return_nearest) continue;
      ASSERT_EQ(field.nearest[cell] == -1, std::isinf(cost)) << i;
      if (!std::isinf(cost)) {
        ASSERT_PRED2(same_cost, from_each.at(field.nearest[cell])[cell], cost) << i;
      }
    }
  }
}

TEST(Field, AShortOneOnALargeGridIsFoundInAWindow) {
  Random random(6);
  int cropped = 0;
  for (int i = 0; i < cases(200); ++i) {
    const Grid grid = random_grid_of_either_kind(random, {90, 300});
    const Rule rule = random_cost_rule(random);
    const Cell first = random_free_cell(random, grid);
    const std::vector<Cell> starts{first, {first.row, std::max(first.col - 3, 0)}};
    FieldOptions options{.max_cost = 1.0 * random.between(0, 12), .return_nearest = true};
    const std::vector<double> truth = plain_field(grid, starts, rule);
    const Field whole = grid.field(starts, rule, options);
    options.cropped = true;
    const Field part = grid.field(starts, rule, options);
    cropped += part.shape != grid.shape() ? 1 : 0;
    for (int index = 0; index < grid.shape().area(); ++index) {
      const Cell cell{index / 300, index % 300};
      const double cost = truth[index] <= options.max_cost * (1 + 1e-9) ? truth[index] : HUGE_VAL;
      ASSERT_TRUE(same_cost(whole.costs[index], cost) && part[cell] == whole[cell]) << i;
      ASSERT_EQ(whole.nearest[index] == -1, std::isinf(cost)) << i;
    }
  }
  EXPECT_GT(cropped, cases(200) / 3);
}

TEST(Field, CountsRightWhereNeighboursAreFarApart) {
  const Grid grid = Grid(Shape{11, 300}).with_zones({{Rect{3, 0, 3, 297}}});
  const std::vector<Cell> starts{{0, 0}};
  const Field field = grid.field(starts);
  EXPECT_THAT(field.costs, testing::ElementsAreArray(plain_field(grid, starts, {})));
  EXPECT_EQ((field[{4, 0}]), 600);
}

TEST(Field, CountsInWorldUnits) {
  const Grid grid({.shape = {1, 5}, .frame = Frame{.resolution = 0.05}});
  for (const Moves moves : {Moves::four, Moves::eight}) {
    const Field field =
        grid.field({{Cell{0, 0}}}, {.moves = moves, .units = Units::world}, {.max_cost = 0.15});
    EXPECT_DOUBLE_EQ(field.costs[3], 0.15);
    EXPECT_EQ(field.costs[4], HUGE_VAL);
  }
}

TEST(Field, RefusesWhatItCannotHold) {
  const std::vector<Cell> starts{{0, 0}};
  const Grid grid(Shape{2, 2});
  EXPECT_THAT(error_of([&] { grid.field(starts, {.bend_cost = 1}); }), HasSubstr("costs alone"));
  EXPECT_THAT(error_of([&] { grid.field(starts, {}, {.max_cost = -1}); }), HasSubstr("0 or more"));
  EXPECT_THAT(error_of([&] { grid.field({}); }), HasSubstr("needs a start"));
  EXPECT_THAT(error_of([&] { Grid(Shape{1'000'000, 1'000'000}).field(starts); }),
              HasSubstr("8 TB"));
}

TEST(Field, ALargeOneTellsHowItGetsOn) {
  const Grid grid(Shape{1100, 1000});
  for (const Moves moves : {Moves::eight, Moves::sixteen}) {
    std::vector<Progress> heard;
    const CallOptions call{
        .progress = [&](const Progress& progress) { heard.push_back(progress); }};
    grid.field_with(call, std::array{Cell{}}, {.moves = moves});
    ASSERT_EQ(heard.size(), 1);
    EXPECT_EQ(heard[0].total, grid.shape().area());
    EXPECT_GT(heard[0].done, 1'000'000);
  }
}

}  // namespace gridroute::test
