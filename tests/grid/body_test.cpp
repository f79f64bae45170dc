#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Body, FitsWhereEveryCellUnderItIsFree) {
  Random random(2);
  for (int i = 0; i < cases(400); ++i) {
    const Shape shape{random.between(2, 12), random.between(2, 140)};
    std::vector<Cell> walls(random.between(0, 6));
    for (Cell& wall : walls) wall = random_cell(random, shape);
    const Shape body{random.between(1, shape.rows), random.between(1, shape.cols)};
    const bool wraps = random.chance(50);
    const Grid grid =
        Grid(shape).with_cells({.blocked = walls}).with_wrap(wraps ? Wrap::both : Wrap::none);
    const Grid with_body = grid.with_body(body);
    for (int index = 0; index < shape.area(); ++index) {
      const Cell cell{index / shape.cols, index % shape.cols};
      const bool overhangs = cell.row + body.rows > shape.rows || cell.col + body.cols > shape.cols;
      const bool covers = std::ranges::any_of(walls, [&](Cell wall) {
        return (wall.row - cell.row + shape.rows) % shape.rows < body.rows &&
               (wall.col - cell.col + shape.cols) % shape.cols < body.cols;
      });
      ASSERT_EQ(with_body.blocked(cell), covers || (overhangs && !wraps)) << i << ": " << cell;
    }
  }
}

}  // namespace gridroute::test
