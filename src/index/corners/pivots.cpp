#include "index/corners/pivots.hpp"

#include "index/lines.hpp"

namespace gridroute::index {
namespace {

/// `wall` is the diagonal step from the corner to its wall.
bool has_wall_at(const BitGrid& free, Cell corner, Offset wall) {
  return !free[corner + wall] && free[corner + Offset{wall.rows, 0}] &&
         free[corner + Offset{0, wall.cols}];
}

/// Whether the face that runs along the row from a corner falls away at its other end too.
template <int way>
bool begins_a_face(const BitGrid& free, Cell corner, int wall_rows) {
  const int steps = LineScan<way>::steps_to_stop(corner.col, pivot_reach, [&](int at) {
    return ~LineScan<way>::from(free.row(corner.row), at) |
           LineScan<way>::from(free.row(corner.row + wall_rows), at);
  });
  return steps > pivot_reach || free[corner + Offset{0, way * steps}];
}

bool begins_a_face(const BitGrid& free, Cell corner, Offset wall) {
  return wall.cols > 0 ? begins_a_face<1>(free, corner, wall.rows)
                       : begins_a_face<-1>(free, corner, wall.rows);
}

/// Whether a route that takes the step `along` a corner's wall can go on. `away` leads off the
/// wall.
bool goes_on(const BitGrid& free, Cell corner, Offset along, Offset away) {
  return free[corner + along * 2] || (!free[corner + away] && free[corner + along + away]);
}

/// Of the corners of a tip, only the one at the end that faces along the row counts.
bool ends_a_tip(const BitGrid& free, Cell corner, Offset wall) {
  if (!goes_on(free, corner, {0, wall.cols}, {-wall.rows, 0})) return false;
  const Offset back{wall.rows, -wall.cols};
  for (int corners = 2; corners < pivot_reach; ++corners) {
    if (goes_on(free, corner, {wall.rows, 0}, {0, -wall.cols})) return true;
    corner = corner + back;
    if (!free[corner]) return false;
    if (!has_wall_at(free, corner, wall)) return false;
  }
  return true;
}

}  // namespace

PivotKinds pivot_kinds(const BitGrid& rows, const BitGrid& columns, Moves moves, Cell cell) {
  PivotKinds kinds;
  if (!rows[cell]) return kinds;
  for (const Offset wall : {Offset{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
    if (!has_wall_at(rows, cell, wall)) continue;
    const bool in_row = begins_a_face(rows, cell, wall);
    const bool in_column = begins_a_face(columns, {cell.col, cell.row}, {wall.cols, wall.rows});
    const bool in_both = moves == Moves::four ? in_row || in_column : ends_a_tip(rows, cell, wall);
    const Slant slant = slant_of({wall.rows, -wall.cols});
    kinds.in_rows[slant] |= in_row || in_both;
    kinds.in_columns[slant] |= in_column || in_both;
  }
  return kinds;
}

bool leads_out_of_a_notch(const BitGrid& free, Cell cell, Offset step) {
  const Offset side{step.cols, step.rows};
  const Cell next = cell + step;
  return !free[cell - step] && free[next] &&
         ((!free[cell + side] && free[next + side]) || (!free[cell - side] && free[next - side]));
}

}  // namespace gridroute::index
