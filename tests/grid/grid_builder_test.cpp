#include "gridroute/grid_builder.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(GridBuilder, BandsOfRowsOrColumnsAndPackedBitsGiveTheSameGrid) {
  Random random(51);
  for (int i = 0; i < cases(500); ++i) {
    const Shape shape = random_shape(random);
    const std::vector<std::uint8_t> walls = random_walls(random, shape);
    const Grid whole({.shape = shape, .blocked = walls});
    GridBuilder builder(shape);

    const int cut = random.between(0, shape.rows);
    builder.set_rows(cut, std::span(walls).subspan(shape.index_of({cut, 0})));
    builder.set_rows(0, std::span(walls).first(shape.index_of({cut, 0})));
    ASSERT_EQ(drawing_of(builder.build()), drawing_of(whole));

    std::vector<std::uint8_t> column(shape.rows);
    for (int col = 0; col < shape.cols; ++col) {
      for (int row = 0; row < shape.rows; ++row) column[row] = walls[shape.index_of({row, col})];
      builder.set_columns(col, column);
    }
    ASSERT_EQ(drawing_of(builder.build()), drawing_of(whole));

    builder.set_non_wall_cells(*whole.non_wall_cells());
    ASSERT_EQ(drawing_of(builder.build()), drawing_of(whole));
  }
}

TEST(GridBuilder, WhatIsNotSetIsOpenAndEitherCallMakesAWall) {
  GridBuilder builder({3, 3});
  builder.set_rows(1, std::vector<std::uint8_t>{1, 0, 0});
  builder.set_columns(2, std::vector<std::uint8_t>{7, 0, 0});
  EXPECT_EQ(drawing_of(builder.build()), "..#\n#..\n...\n");
  EXPECT_EQ(builder.build().non_wall_cells().has_value(), false);
}

TEST(GridBuilder, BitsPastTheLastColumnAreNoCells) {
  const std::vector<std::uint8_t> bytes{0xFF, 0xFD};
  GridBuilder builder({2, 3});
  builder.set_non_wall_cells({{2, 3}, bytes.data(), 1});
  EXPECT_EQ(builder.build().summary().cells->free, 5);
}

TEST(GridBuilder, CostsAreWrittenInPlace) {
  GridBuilder builder({1, 3});
  const std::span<float> costs = builder.make_float_costs();
  std::ranges::copy(std::array{1.0F, 2.0F, 6.0F}, costs.begin());
  const Grid grid = builder.build();
  EXPECT_EQ(std::get<std::span<const float>>(grid.costs()).data(), costs.data());
  EXPECT_EQ(grid.path({0, 0}, {0, 2}).cost, 8);
  EXPECT_EQ(grid.summary().costs->mean, 3);
}

TEST(GridBuilder, RefusesWhatDoesNotFit) {
  GridBuilder builder({2, 3});
  const std::vector<std::uint8_t> six(6);
  EXPECT_THAT(error_of([&] { builder.set_rows(1, six); }), HasSubstr("whole lines"));
  EXPECT_THAT(error_of([&] { builder.set_rows(-1, six); }), HasSubstr("whole lines"));
  EXPECT_THAT(error_of([&] { builder.set_columns(0, std::span(six).first(3)); }),
              HasSubstr("whole lines"));
  EXPECT_THAT(error_of([&] { builder.set_non_wall_cells({{3, 2}, six.data(), 1}); }),
              HasSubstr("3x2"));
  EXPECT_THAT(error_of([&] { builder.set_unknown_cells({{2, 3}}); }), HasSubstr("an address"));
  EXPECT_THAT(error_of([] { GridBuilder({max_side, max_side}).make_float_costs(); }),
              HasSubstr("past the limit"));
}

TEST(Grid, InvertingLeavesUnknownCellsAsTheyAre) {
  const std::uint8_t floor = 0b0101;
  const std::uint8_t unknown = 0b1100;
  GridBuilder builder({1, 4});
  builder.set_non_wall_cells({{1, 4}, &floor, 1});
  builder.set_unknown_cells({{1, 4}, &unknown, 1});
  const Grid grid = builder.build();
  EXPECT_EQ(drawing_of(grid.with_walls_inverted()), "#..#\n");
  const GridSummary::Cells cells = *grid.summary().cells;
  EXPECT_THAT((std::array{cells.free, cells.blocked, cells.unknown, cells.enterable_unknown,
                          cells.regions}),
              ElementsAre(1, 1, 2, 1, 2));
}

}  // namespace gridroute::test
