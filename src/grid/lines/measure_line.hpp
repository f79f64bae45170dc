// The figures of a course that is a line.
#pragma once

#include <utility>

#include "grid/lines/line_model.hpp"
#include "grid/measure.hpp"

namespace gridroute::grid {

/// No move makes no bend, and turning round makes two.
constexpr int bends_between_moves(Offset came, Offset goes) {
  if (came == Offset{} || goes == Offset{} || goes_straight(came, goes)) return 0;
  return goes_straight(came, goes * -1) ? 2 : 1;
}

/// `measure_jump` takes a course that is one jump.
template <class MeasureJump>
Measures measure_line(const LineModel& model, const Course& course, MeasureJump measure_jump) {
  const PointPath& line = course.line;
  Measures measures{.steps = std::ssize(line) - 1};
  auto jump = course.jumps.begin();
  Offset came;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    Offset move = line[i + 1] - line[i];
    LegMeasures leg;
    if (jump != course.jumps.end() && jump->waypoint == i) {
      const Direction direction = jump++->direction;
      Course step(Path{cell_of(line[i]), cell_of(line[i + 1])});
      step.jumps = {{0, direction}};
      const Measures of_step = measure_jump(step);
      leg = {of_step.cost, of_step.length};
      const Lattice squares(Moves::sixteen, Hex::odd_r, {}, Wrap::none);
      move = direction == no_direction ? Offset{} : squares.offset_of(direction, 0);
    } else {
      leg = model(line[i], line[i + 1]);
    }
    measures.cost += leg.cost;
    measures.length += leg.length;
    measures.bends += bends_between_moves(std::exchange(came, move), move);
  }
  return measures;
}

}  // namespace gridroute::grid
