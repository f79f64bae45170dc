#include "search/any_angle/line_course.hpp"

#include <utility>

#include "index/visibility/turn.hpp"

namespace gridroute::search {

Course course_along(const BitGrid& free, PointPath line) {
  Course course;
  if (line.empty()) return course;
  Path& cells = course.waypoints;
  cells.reserve(line.size());
  cells.push_back(cell_of(line.front()));
  std::size_t kept = 0;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const Offset came = line[i] - line[kept];
    const Cell outside = cell_facing(free, line[i]);
    if (!goes_straight(came, line[i + 1] - line[i])) {
      line[++kept] = line[i];
      cells.push_back(outside);
    } else if ((came.rows == 0 && outside.row != cells.back().row) ||
               (came.cols == 0 && outside.col != cells.back().col)) {
      cells.push_back(outside);
    }
  }
  cells.push_back(cell_of(line.back()));
  line[++kept] = line.back();
  line.resize(kept + 1);
  course.line = std::move(line);
  return course;
}

}  // namespace gridroute::search
