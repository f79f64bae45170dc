#include "index/lines.hpp"

#include "planner/facade/grid_data.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

template <int way>
void expect_the_steps_of_a_walk(const BitGrid& free, Cell cell) {
  int steps = 1;
  while (free[cell + Offset{0, way * steps}]) ++steps;
  const Word* const row = free.row(cell.row);
  EXPECT_EQ(LineScan<way>::steps_to_clear(row, cell.col), steps);
  EXPECT_EQ(LineScan<way>::steps_to_clear(row, cell.col, steps), steps);
  EXPECT_GT(LineScan<way>::steps_to_clear(row, cell.col, steps - 1), steps - 1);
}

}  // namespace

TEST(Lines, ScansMatchAWalkCellByCell) {
  Random random(2);
  for (int i = 0; i < cases(3000) && !HasFailure(); ++i) {
    const Grid grid = random_grid(random, {random.between(1, 200), random.between(1, 200)});
    const Cell cell = random_cell(random, grid.shape());
    expect_the_steps_of_a_walk<1>(grid.data().free(), cell);
    expect_the_steps_of_a_walk<-1>(grid.data().free(), cell);
  }
}

}  // namespace gridroute::test
