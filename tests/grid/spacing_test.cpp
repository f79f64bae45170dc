// Zones, clearance and inflation on cells that are not square.
#include <cmath>

#include "gridroute/live_grid.hpp"
#include "planner/facade/grid_data.hpp"
#include "reference/plain_lengths.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

Frame in_degrees(Position origin, double resolution) {
  return {.origin = origin,
          .resolution = resolution,
          .crs = std::make_shared<const Crs>(Crs{.ellipsoid = Ellipsoid{}})};
}

double length_to_nearest(const Grid& grid, Cell cell, std::span<const Cell> walls) {
  double least = HUGE_VAL;
  for (const Cell wall : walls) {
    for (const int turns : {-1, 0, 1}) {
      if (turns != 0 && grid.wrap() == Wrap::none) continue;
      const Vertex place{1.0 * wall.row, 1.0 * wall.col + turns * grid.shape().cols};
      least = std::min(least, plain_length(grid.data(), {1.0 * cell.row, 1.0 * cell.col}, place));
    }
  }
  return least;
}

}  // namespace

TEST(Spacing, ClearanceAndInflationGoByTrueDistances) {
  Random random(20);
  for (int i = 0; i < cases(600); ++i) {
    const Shape shape = random_shape(random);
    const Frame frame = random_frame(random);
    std::vector<Cell> walls(random.between(0, i % 3 == 0 ? 40 : 5));
    for (Cell& wall : walls) wall = random_cell(random, shape);
    const double clearance = frame.cell_side() * (0.013 + random.between(0, 12) / 4.0);
    const double radius = clearance + frame.cell_side() * random.between(0, 20) / 4;
    const double decay = 0.5 / frame.cell_side();
    LiveGrid live = Grid({.shape = shape, .frame = frame})
                        .with_wrap(i % 4 == 0 ? Wrap::cols : Wrap::none)
                        .with_clearance(clearance, Units::world)
                        .with_inflation({radius, decay, 2}, Units::world)
                        .live();
    if (i % 2 == 0) std::ignore = live.snapshot().free_cells();
    live.set({.blocked = walls});
    const Grid grid = live.snapshot();
    for (int index = 0; index < shape.area(); ++index) {
      const Cell cell{index / shape.cols, index % shape.cols};
      const double length = length_to_nearest(grid, cell, walls);
      ASSERT_EQ(grid.blocked(cell), length <= clearance) << i << ": " << cell;
      if (length <= clearance) continue;
      const double cost = length > radius ? 1 : 1 + 2 * std::exp(-decay * (length - clearance));
      ASSERT_NEAR((*grid.data().costs)[cell], cost, 1e-6) << i << ": " << cell;
    }
  }
}

TEST(Spacing, InCellsAllCellsAreSquare) {
  const Grid grid = Grid({.shape = {3, 7}, .frame = Frame{.resolution = 10, .y_resolution = 30}})
                        .with_cells({.blocked = {{1, 3}}});
  EXPECT_EQ(drawing_of(grid.with_clearance(1)), "...#...\n..###..\n...#...\n");
  EXPECT_EQ(drawing_of(grid.with_clearance(20, Units::world)), ".......\n.#####.\n.......\n");
  EXPECT_EQ(grid.path({0, 0}, {2, 1}).cost, 3);
  EXPECT_EQ(grid.path({0, 0}, {2, 1}, {.units = Units::world}).cost, 70);
}

TEST(Spacing, ACircleIsRoundOnTheGround) {
  const Grid oblong({.shape = {5, 9}, .frame = Frame{.resolution = 10, .y_resolution = 20}});
  EXPECT_EQ(drawing_of(oblong.with_zones({{Circle{45, 50, 26}, "", Units::world}})),
            ".........\n..#####..\n.#######.\n..#####..\n.........\n");
  // At 60° north, these cells are 558 m wide and 1,114 m high.
  const Grid north({.shape = {5, 9}, .frame = in_degrees({10, 59.975}, 0.01)});
  const auto drawn = [&](Zone::Area area) {
    return drawing_of(north.with_zones({{std::move(area), "", Units::world}}));
  };
  EXPECT_EQ(drawn(Circle{10.045, 60, 1450}),
            ".........\n..#####..\n.#######.\n..#####..\n.........\n");
  EXPECT_EQ(drawn(Square{10.045, 60, 1000}),
            ".........\n..#####..\n..#####..\n..#####..\n.........\n");
}

TEST(Spacing, AMapMayReachPastTheDateLine) {
  const Grid grid({.shape = {1, 4}, .frame = in_degrees({178, 0}, 1)});
  EXPECT_EQ(grid.cell_at({-178.5, 0.5}), (Cell{0, 3}));
  EXPECT_EQ(drawing_of(grid.with_zones({{Rect{-180, 0, -179, 1}, "", Units::world}})), "..#.\n");
}

TEST(Spacing, ARowMayLieOnAPole) {
  const Grid grid({.shape = {19, 36}, .frame = in_degrees({-180, -95}, 10)});
  const Route route = grid.with_wrap(Wrap::cols).path({1, 0}, {1, 18}, {.units = Units::world});
  EXPECT_EQ(route.waypoints[1].row, 0);
  EXPECT_NEAR(route.length, 2.55e6, 0.05e6);
}

TEST(Spacing, RefusesWhatHasNoMeaning) {
  const auto making = [](const Frame& frame) {
    return error_of([&] { Grid({.shape = {2, 2}, .frame = frame}); });
  };
  EXPECT_THAT(making(in_degrees({300'000, 4'100'000}, 30)), HasSubstr("which is no latitude"));
  EXPECT_THAT(making({.y_resolution = 0}), HasSubstr("above 0"));
  const Grid grid({.shape = {2, 2}, .frame = in_degrees({}, 1)});
  EXPECT_THAT(error_of([&] { std::ignore = grid.with_wrap(Wrap::both); }),
              HasSubstr("do not meet"));
  const Rule rule{.moves = Moves::eight, .units = Units::world, .diagonal = 1.5};
  EXPECT_THAT(error_of([&] { grid.path({0, 0}, {1, 1}, rule); }), HasSubstr("for square cells"));
}

TEST(Spacing, TheClearanceThatClosesTheWayIsATrueLength) {
  const Grid wide = Grid({.shape = {3, 41}, .frame = Frame{.y_resolution = 7}})
                        .with_cells({.blocked = {{0, 20}, {2, 20}}})
                        .with_clearance(9, Units::world);
  const Explanation why = wide.explain({1, 0}, {1, 40}, {.units = Units::world});
  EXPECT_NEAR(why.closing_clearance.value_or(0), 7, 1e-7);
  EXPECT_EQ(why.pinch, (Cell{1, 20}));
}

}  // namespace gridroute::test
