// Every rule under the eight rotations and reflections of a grid.
#include <cmath>

#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Flips the rows, flips the columns and then swaps the two, by the bits of `number`.
struct Symmetry {
  int number;
  Shape from;

  Offset operator()(Offset move) const {
    if ((number & 1) != 0) move.rows = -move.rows;
    if ((number & 2) != 0) move.cols = -move.cols;
    return (number & 4) != 0 ? Offset{move.cols, move.rows} : move;
  }
  Cell operator()(Cell cell) const {
    const Cell origin{(number & 1) != 0 ? from.rows - 1 : 0, (number & 2) != 0 ? from.cols - 1 : 0};
    return Cell{} + (*this)(cell - origin);
  }
  Rule operator()(Rule rule) const {
    for (std::optional<Heading>* heading : {&rule.leave, &rule.arrive}) {
      if (*heading) *heading = heading_of((*this)(step_of(**heading)));
    }
    return rule;
  }
  Grid operator()(const Grid& grid) const {
    const Shape shape = (number & 4) != 0 ? Shape{from.cols, from.rows} : from;
    const Costs* const given = grid.data().costs.get();
    std::vector<std::uint8_t> walls(shape.area());
    std::vector<double> costs(shape.area());
    for (int i = 0; i < from.area(); ++i) {
      const Cell cell{i / from.cols, i % from.cols};
      walls[shape.index_of((*this)(cell))] = grid.blocked(cell) ? 1 : 0;
      if (given) costs[shape.index_of((*this)(cell))] = (*given)[cell];
    }
    return Grid({.shape = shape, .blocked = walls, .costs = given ? CostSpan(costs) : CostSpan()});
  }
};

bool as_good(const Route& a, const Route& b, const Rule& rule) {
  if (a.status != b.status || !a) return a.status == b.status;
  return (rule.minimize == Minimize::bends || std::abs(a.cost - b.cost) <= 1e-9 * a.cost) &&
         (rule.minimize == Minimize::cost || a.bends == b.bends);
}

}  // namespace

TEST(Symmetry, EveryRuleGivesTheBestRouteFromEverySide) {
  Random random(88);
  for (int i = 0; i < cases(4000); ++i) {
    const Shape shape = random_shape(random);
    const Grid grid = i % 4 == 0 ? random_cost_grid(random, shape) : random_grid(random, shape);
    const Rule rule = random_rule(random);
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    const Route best = grid.path(start, goal, rule);
    ASSERT_TRUE(is_best(best, grid, start, goal, rule)) << i;
    for (int number = 1; number < 8; ++number) {
      const Symmetry turn{number, shape};
      ASSERT_TRUE(as_good(turn(grid).path(turn(start), turn(goal), turn(rule)), best, rule)) << i;
    }
  }
}

}  // namespace gridroute::test
