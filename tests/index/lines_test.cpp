#include "index/lines.hpp"

#include "planner/facade/grid_data.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Lines, ScansMatchAWalkCellByCell) {
  Random random(2);
  for (int i = 0; i < cases(3000); ++i) {
    const Grid grid = random_grid(random, {random.between(1, 200), random.between(1, 200)});
    const BitGrid& free = grid.data().free();
    const RowsAndColumns lines(free.clone());
    const Cell cell = random_cell(random, grid.shape());
    for (const Heading heading : straight_headings) {
      int steps = 1;
      while (free[cell + step_of(heading) * steps]) ++steps;
      ASSERT_EQ(lines.steps_to_clear(cell, step_of(heading)), steps);
      ASSERT_EQ(lines.steps_to_clear(cell, step_of(heading), steps), steps);
      ASSERT_GT(lines.steps_to_clear(cell, step_of(heading), steps - 1), steps - 1);
    }
  }
}

}  // namespace gridroute::test
