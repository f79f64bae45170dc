#include "search/stand_ins/unrolled.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "grid/moves/octile.hpp"
#include "index/regions.hpp"
#include "index/simpler_grids.hpp"

namespace gridroute::search {
namespace {

/// For one start. A *plane* is so many copies of the grid on each side of the one in the middle.
class Unrolling {
 public:
  Unrolling(const IndexedGrid& grid, const Rule& rule, Ends ends, const FindCourse& find)
      : grid_(grid),
        rule_(shortest_by_the_moves_of(rule)),
        lattice_(grid.lattice(rule)),
        start_(ends.starts[0]),
        goals_(ends.goals),
        find_(find),
        period_(open_period()) {}

  std::optional<Course> find() const {
    const double leaving = least_if_leaving(0);
    if (2 * nearest_start({goals_, {&start_, 1}}, rule_).cost <= leaving) {
      Course course = find_(grid_.bare_plane(), rule_, {{&start_, 1}, goals_});
      if (length_along(course) <= leaving) return course;
    }
    if (is_sealed()) return Course{};
    const Cell start = start_ + to_the_middle();
    const Course course = find_(grid_.unrolled(), rule_, {{&start, 1}, copies_of_goals()});
    const double length = length_along(course);
    if (length > least_if_leaving(beside) && may_leave_within(length, start)) return std::nullopt;
    return course.empty() ? course : folded(course);
  }

 private:
  static constexpr int beside = UnrolledGrid::copies / 2;

  /// The grid's period, but 0 each way that walls line an edge, as they do round most maps.
  Shape open_period() const {
    const BitGrid& free = grid_.free();
    const auto has_free = [&](Cell first, Offset step) {
      while (grid_.shape.contains(first) && !free[first]) first = first + step;
      return grid_.shape.contains(first);
    };
    const auto [rows, cols] = lattice_.period();
    return {rows > 0 && has_free({0, 0}, {0, 1}) && has_free({rows - 1, 0}, {0, 1}) ? rows : 0,
            cols > 0 && has_free({0, 0}, {1, 0}) && has_free({0, cols - 1}, {1, 0}) ? cols : 0};
  }

  /// Whether the start and the goals lie apart, and one side cannot even get to a joined edge.
  bool is_sealed() const {
    const Regions& regions = grid_.bare_plane().regions(contact_under(rule_));
    std::vector<std::uint32_t> of_goals;
    for (const Cell goal : goals_) of_goals.push_back(regions.of(goal));
    const std::uint32_t of_start = regions.of(start_);
    if (std::ranges::count(of_goals, of_start) > 0) return false;
    bool start_is_out = false;
    bool a_goal_is_out = false;
    for (const Cell cell : free_rim(grid_)) {
      start_is_out = start_is_out || regions.of(cell) == of_start;
      a_goal_is_out = a_goal_is_out || std::ranges::count(of_goals, regions.of(cell)) > 0;
    }
    return !start_is_out || !a_goal_is_out;
  }

  /// The free cells along the edges that are joined.
  std::vector<Cell> free_rim(const IndexedGrid& grid) const {
    const auto [rows, cols] = grid.shape;
    std::vector<Cell> rim;
    for (int col = 0; col < cols && period_.rows > 0; ++col)
      rim.insert(rim.end(), {{0, col}, {rows - 1, col}});
    for (int row = 0; row < rows && period_.cols > 0; ++row)
      rim.insert(rim.end(), {{row, 0}, {row, cols - 1}});
    return set_among(rim, grid.free());
  }

  double length_along(const Course& course) const {
    return course.empty() ? HUGE_VAL : length_of(course.waypoints, rule_);
  }

  /// From a cell to its copy in the middle.
  Offset to_the_middle() const {
    return Offset{lattice_.period().rows, lattice_.period().cols} * beside;
  }

  std::vector<Cell> copies_of_goals() const {
    const auto [rows, cols] = period_;
    std::vector<Cell> copies;
    for (const Cell goal : goals_) {
      for (int down = -beside * rows; down <= beside * rows; down += grid_.shape.rows) {
        for (int right = -beside * cols; right <= beside * cols; right += grid_.shape.cols)
          copies.push_back(goal + to_the_middle() + Offset{down, right});
      }
    }
    return copies;
  }

  /// The rows and the columns from a cell of any copy to the nearest copy of a goal.
  Offset gap(Cell cell, Cell goal) const {
    const auto [rows, cols] =
        lattice_.gap_between(lattice_.folded(cell), Window::around({&goal, 1}));
    return {static_cast<int>(rows), static_cast<int>(cols)};
  }

  /// Across open ground, for a plane with so many `copies` beside the middle.
  double least_if_leaving(int copies) const {
    const Octile octile = octile_in_cells(rule_);
    const auto [rows, cols] = period_;
    double least = HUGE_VAL;
    for (const Cell goal : goals_) {
      const auto past = [&](Cell outside, Offset way) {
        const Offset rest = gap(outside, goal);
        least = std::min(least,
                         octile({std::abs(way.rows) + rest.rows, std::abs(way.cols) + rest.cols}));
      };
      for (const int row : {-1 - copies * rows, (copies + 1) * rows}) {
        if (rows > 0) past({row, start_.col}, {row - start_.row, 0});
      }
      for (const int col : {-1 - copies * cols, (copies + 1) * cols}) {
        if (cols > 0) past({start_.row, col}, {0, col - start_.col});
      }
    }
    return least;
  }

  /// Whether a route that is shorter than `length` might go by the rim of the unrolled grid.
  bool may_leave_within(double length, Cell start) const {
    const IndexedGrid& plane = grid_.unrolled();
    const std::vector<Cell> rim = free_rim(plane);
    if (rim.empty()) return false;
    Rule shorter = rule_;
    shorter.max_cost = length;
    return length_along(find_(plane, shorter, {{&start, 1}, rim})) < length;
  }

  Course folded(const Course& unrolled) const {
    CourseBuilder builder(lattice_, start_);
    unrolled.for_each_leg(lattice_, [&](Cell /*from*/, Cell /*to*/, Leg leg) {
      const Offset step = heading_steps[leg.first];
      for (int left = leg.steps; left > 0;) {
        const int steps = std::min(left, steps_to_edge(builder.last(), step));
        if (steps > 0) {
          builder.run(builder.last() + step * steps, leg.first);
        } else {
          builder.step(lattice_.after(builder.last(), leg.first), leg.first);
        }
        left -= std::max(steps, 1);
      }
    });
    return std::move(builder).finish();
  }

  int steps_to_edge(Cell cell, Offset step) const {
    const auto room = [](int place, int way, int side) {
      if (way == 0) return max_side;
      return way > 0 ? side - 1 - place : place;
    };
    return std::min(room(cell.row, step.rows, grid_.shape.rows),
                    room(cell.col, step.cols, grid_.shape.cols));
  }

  const IndexedGrid& grid_;
  Rule rule_;
  Lattice lattice_;
  Cell start_;
  std::span<const Cell> goals_;
  const FindCourse& find_;
  Shape period_;
};

}  // namespace

std::optional<Course> course_by_unrolling(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                          const FindCourse& find) {
  if (ends.starts.size() == 1) return Unrolling(grid, rule, ends, find).find();
  std::optional<Course> back = Unrolling(grid, rule, ends.swapped(), find).find();
  return back ? std::optional(reversed(std::move(*back))) : std::nullopt;
}

}  // namespace gridroute::search
