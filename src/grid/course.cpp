#include "grid/course.hpp"

#include <algorithm>

namespace gridroute::grid {

void CourseBuilder::step(Cell to, Direction direction) {
  if (direction == no_direction || (lattice_.wraps() && lattice_.crosses_edge(last(), direction))) {
    jump(to, direction);
  } else {
    run(to, direction);
  }
}

void CourseBuilder::run(Cell to, Direction direction) {
  if (std::exchange(came_, direction) == direction) course_.waypoints.pop_back();
  course_.waypoints.push_back(to);
}

void CourseBuilder::jump(Cell to, Direction direction) {
  course_.jumps.push_back({course_.waypoints.size() - 1, direction});
  course_.waypoints.push_back(to);
  stop();
}

void CourseBuilder::follow(const Course& course) {
  if (!course.line.empty()) {
    if (course_.line.empty()) course_.line.push_back(course.line.front());
    course_.line.insert(course_.line.end(), course.line.begin() + 1, course.line.end());
    course_.waypoints.insert(course_.waypoints.end(), course.waypoints.begin() + 1,
                             course.waypoints.end());
    return;
  }
  course.for_each_leg(lattice_, [this](Cell /*from*/, Cell to, Leg leg) {
    if (leg.steps == 1) {
      step(to, leg.first);
    } else {
      run(to, leg.first);
    }
  });
  course_.escaped.head += course.escaped.head;
  course_.escaped.tail += course.escaped.tail;
}

Course reversed(Course course) {
  std::ranges::reverse(course.waypoints);
  std::ranges::reverse(course.line);
  std::ranges::reverse(course.jumps);
  for (auto& [waypoint, direction] : course.jumps) {
    waypoint = course.waypoints.size() - 2 - waypoint;
    if (direction != no_direction) direction = Lattice::reverse(direction);
  }
  std::swap(course.escaped.head, course.escaped.tail);
  return course;
}

}  // namespace gridroute::grid
