// A route as a search gives it, under any rule.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "grid/lines/line.hpp"
#include "grid/moves/lattice.hpp"
#include "grid/path.hpp"

namespace gridroute::grid {

/// One step between two waypoints that the lattice alone does not explain: over a joined edge, or
/// with `no_direction` through a link.
struct Jump {
  /// The place of the first of them.
  std::size_t waypoint;
  Direction direction;
};

struct Course {
  Course() = default;
  /// Searches that know no jumps give a plain path.
  Course(Path path) : waypoints(std::move(path)) {}

  /// Whether there is no route.
  bool empty() const { return waypoints.empty(); }

  /// Calls `visit` with each waypoint but the last, the next, and the `Leg` between them.
  template <class MovesType, class Visit>
  void for_each_leg(const MovesType& moves, Visit visit) const {
    auto jump = jumps.begin();
    for (std::size_t i = 0; i + 1 < waypoints.size(); ++i) {
      const bool is_jump = jump != jumps.end() && jump->waypoint == i;
      const Direction way = is_jump ? jump++->direction : no_direction;
      visit(waypoints[i], waypoints[i + 1],
            is_jump ? Leg{way, way, 1, 0} : moves.leg_between(waypoints[i], waypoints[i + 1]));
    }
  }

  /// Calls `visit` with the two cells and the direction of each step. It takes no staircase.
  template <class Visit>
  void for_each_step(const Lattice& lattice, Visit visit) const {
    for_each_leg(lattice, [&](Cell from, Cell last, Leg leg) {
      for (int left = leg.steps; left > 0; --left) {
        const Cell to = left == 1 ? last : lattice.after(from, leg.first);
        visit(std::exchange(from, to), to, leg.first);
      }
    });
  }

  Path waypoints;
  /// In order.
  std::vector<Jump> jumps;
  /// The lengths that it takes of its question's escape.
  Escape escaped;
  /// Only at any angle. It is then the route, and the waypoints are as those of a `Route` with one.
  PointPath line;
};

/// Makes a course from its pieces, in order.
class CourseBuilder {
 public:
  /// `lattice` must outlive this.
  CourseBuilder(const Lattice& lattice, Cell start) : lattice_(lattice), course_(Path{start}) {}

  Cell last() const { return course_.waypoints.back(); }

  /// One step, which may be a jump.
  void step(Cell to, Direction direction);
  /// Straight on to a cell, over no edge.
  void run(Cell to, Direction direction);
  /// A course that begins at the `last` cell.
  void follow(const Course& course);
  /// Keeps the `last` cell as a waypoint.
  void stop() { came_ = no_direction; }

  Course finish() && { return std::move(course_); }

 private:
  void jump(Cell to, Direction direction);

  const Lattice& lattice_;
  Course course_;
  /// That in which the last leg may go on.
  Direction came_ = no_direction;
};

/// The same steps, each turned round, from the other end.
Course reversed(Course course);

}  // namespace gridroute::grid
