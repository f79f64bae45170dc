#include "search/weighted/walk_back.hpp"

namespace gridroute::search {

Course course_back(const CellLabels& labels, const AnyModel& model, const BitGrid& free,
                   Cell goal) {
  const Shape shape = free.shape();
  const auto may_come = [&](Cell cell, Direction way) {
    const Cell before = model.moves.after(cell, Lattice::reverse(way));
    return shape.contains(before) && free[before] &&
           (model.moves.exits(free, before) & set_of(way)) != 0 &&
           accounts_for(labels.cost_at(cell), labels.cost_at(before),
                        model.step_cost(way, shape.index_of(before), shape.index_of(cell)));
  };
  CourseBuilder back(model.moves, goal);
  Effort effort;
  for (Direction way = no_direction; labels.step_into(back.last()) != CellLabels::no_step;) {
    effort.spend(20);
    const Cell cell = back.last();
    if (way == no_direction || !may_come(cell, way)) way = labels.step_into(cell);
    if (way == no_direction) {
      back.step(labels.linked_from(cell), no_direction);
    } else {
      back.step(model.moves.after(cell, Lattice::reverse(way)), Lattice::reverse(way));
    }
  }
  return std::move(back).finish();
}

}  // namespace gridroute::search
