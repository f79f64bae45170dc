// A result can be taken apart as the first release allowed, whatever members it has gained since.
#include <functional>
#include <vector>

#include <gridroute/io.hpp>
#include <gridroute/query_file.hpp>
#include <gtest/gtest.h>

TEST(ReleasedBindings, OfAFieldAndItsOptions) {
  const auto [max_cost, return_nearest] = gridroute::FieldOptions{3, true};
  EXPECT_TRUE(max_cost == 3 && return_nearest);
  const auto [shape, costs, nearest, memory] = gridroute::Field{{2, 3}};
  EXPECT_EQ(shape.area(), 6);
}

TEST(ReleasedBindings, OfMemberFunctionsThatWereNotOverloaded) {
  const gridroute::Grid grid(gridroute::Shape{2, 3});
  const std::vector<gridroute::Cell> starts{{0, 0}};
  std::invoke(&gridroute::Grid::prepare, grid, gridroute::Rule{});
  const gridroute::Field field = std::invoke(&gridroute::Grid::field, grid, starts,
                                             gridroute::Rule{}, gridroute::FieldOptions{});
  EXPECT_EQ(field.costs.back(), 3);
}

TEST(ReleasedBindings, OfFiles) {
  auto [grid, format, starts, goals, map_warnings] = gridroute::load("examples/town.txt");
  EXPECT_EQ(format, gridroute::Format::text);
  EXPECT_EQ(grid.path(starts, goals).steps, 44);

  const auto& [zones, zone_format, zone_warnings] =
      gridroute::load_zones("examples/town_zones.txt");
  EXPECT_EQ(zones.at(0).name, "roadworks");

  gridroute::Batch batch = gridroute::QueryFile("examples/town_queries.csv").read(grid);
  auto& [queries, lengths, warnings] = batch;
  EXPECT_EQ(&queries, &batch.queries);
  EXPECT_EQ(&warnings, &batch.warnings);
}

TEST(ReleasedBindings, OfAnExplanation) {
  const gridroute::Grid grid =
      gridroute::Grid(gridroute::Shape{1, 2}).with_cells({.blocked = {{0, 1}}});
  const auto [status, message, zones, clearance, pinch, nearest_free] =
      grid.explain({0, 0}, {0, 1});
  EXPECT_EQ(status, gridroute::Status::goal_blocked);
  EXPECT_EQ(nearest_free, (gridroute::Cell{0, 0}));
}

TEST(ReleasedBindings, OfAQuestionAndItsRoute) {
  const auto [shape, blocked, costs, frame] = gridroute::Layers{{2, 3}};
  const auto [start, goal, first, last] = gridroute::Query{{0, 0}, {1, 2}};
  const auto [moves, corners, charge, minimize, bend_cost, leave, arrive, nearest, units] =
      gridroute::Rule{};
  const auto [status, cost, length, steps, bends, waypoints, start_index, goal_index, its_moves] =
      gridroute::Grid(shape).path(start, goal);
  EXPECT_EQ(steps, 3);
  EXPECT_EQ(its_moves, moves);
}
