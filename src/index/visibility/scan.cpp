#include "index/visibility/scan.hpp"

#include "base/cpu.hpp"
#include "index/lines.hpp"

namespace gridroute::index {
namespace {

/// The cells for which the two rows beside a grid line stay as they are at `col`; if that is more
/// than `limit`, any number past it.
template <int way>
int length_of_even_stretch(const Word* above, const Word* below, int col, int limit) {
  const auto all_like = [col](const Word* row) { return -(row[col >> 6] >> (col & 63) & 1); };
  const Word was_above = all_like(above);
  const Word was_below = all_like(below);
  return LineScan<way>::steps_to_stop(col, limit, [&](int at) {
    return (LineScan<way>::from(above, at) ^ was_above) |
           (LineScan<way>::from(below, at) ^ was_below);
  });
}

struct CornerList {
  int see_corner(GridPoint corner) const {
    corners.push_back(corner);
    return 0;
  }
  static bool minds(int /*row*/) { return false; }
  static void see_centres(int /*row*/, Span /*cols*/) {}
  static bool takes(const Cone& /*cone*/, Offset /*quadrant*/) { return false; }

  std::vector<GridPoint>& corners;
};

[[GRIDROUTE_NOINLINE]] void list_corners(ScanSpace& space, GridPoint apex, const Sector& sector,
                                         Effort& effort) {
  CornerList list{space.seen};
  run_vectorized([&] { scan(space, apex, sector, list, effort); });
}

}  // namespace

std::span<GridPoint> corners_in(ScanSpace& space, GridPoint apex, const Sector& sector,
                                Effort& effort) {
  space.seen.clear();
  list_corners(space, apex, sector, effort);
  return space.seen;
}

std::span<GridPoint> corners_around(ScanSpace& space, Cell cell, Effort& effort) {
  space.seen.clear();
  for (const Offset quadrant : all_quadrants)
    list_corners(space, centre_of(cell), {quadrant}, effort);
  return space.seen;
}

/// The ray goes on for as long as the cells on its two sides stay the same. Where they change,
/// there is a corner if three of the four are free.
std::optional<GridPoint> corner_along(const ScanSpace& space, GridPoint from, Offset step,
                                      Effort& effort) {
  const BitGrid& free = *space.free;
  const Offset aside = step.rows == 0 ? Offset{1, 0} : Offset{0, 1};
  const auto sides_at = [&](Cell cell) {
    return static_cast<int>(free[cell]) + 2 * static_cast<int>(free[cell - aside]);
  };
  const Cell first = cell_towards(from, step);
  const Span within = step.rows == 0 ? space.horizon.cols : space.horizon.rows;
  const int place = step.rows == 0 ? first.col : first.row;
  const int limit = step.rows + step.cols > 0 ? within.last - place : place - within.first;
  const int sides = sides_at(first);
  int length = 1;
  if (step.rows == 0) {
    const auto measure = step.cols > 0 ? length_of_even_stretch<1> : length_of_even_stretch<-1>;
    length = measure(free.row(first.row - 1), free.row(first.row), first.col, limit);
    effort.spend(length / 32);
  } else {
    for (; length <= limit && sides_at(first + step * length) == sides; ++length) effort.spend(2);
  }
  if (length > limit) return std::nullopt;
  const int next_sides = sides_at(first + step * length);
  if (next_sides == 0 || (sides != 3 && next_sides != 3)) return std::nullopt;
  return top_left_of(cell_of(from) + step * length);
}

}  // namespace gridroute::index
