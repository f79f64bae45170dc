// What a point sees, straight from the bitmap and in whole numbers. A cone of rays moves on row by
// row, and each wall in a row narrows it or splits it. The places where that happens are the
// corners at which a taut line from the apex may bend.
//
// A ray ends at the first wall corner that it touches, and a line that goes straight on there is
// two lines. So no corner is ever seen past another, however many stand in line.
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <optional>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "index/visibility/cone.hpp"

namespace gridroute::index {

/// A viewer is told of each wall corner in sight. It answers with how many columns beside that
/// corner it has no use for, and the rays that cross the corner's grid line there end. If it
/// `minds` a row, it is also told of the cells there whose centres are in sight. Now and then it
/// may take a cone out of the scan, to drop it or to `resume` it later.
template <class T>
concept Viewer = requires(T& viewer, int row, Span cols, const Cone& cone) {
  { viewer.see_corner(GridPoint{}) } -> std::same_as<int>;
  { viewer.minds(row) } -> std::same_as<bool>;
  viewer.see_centres(row, cols);
  { viewer.takes(cone, Offset{}) } -> std::same_as<bool>;
};

/// What the scans of one search share.
struct ScanSpace {
  void look_at(const BitGrid& cells) {
    free = &cells;
    horizon = Window::whole(cells.shape());
  }

  const BitGrid* free = nullptr;
  /// Cells outside it need not be looked at. It holds each apex, or a cell at it.
  Window horizon;
  List<Cone> waiting;
  std::vector<GridPoint> seen;
};

/// The scan of one quadrant, in which the grid's columns rise (`way` 1) or fall (−1).
template <int way, Viewer ViewerType>
class QuadrantScan {
 public:
  QuadrantScan(ScanSpace& space, GridPoint apex, int down, ViewerType& viewer, Effort& effort)
      : waiting_(space.waiting),
        viewer_(viewer),
        effort_(effort),
        apex_(apex),
        origin_(cell_towards(apex, {down, way})),
        down_(down),
        half_(static_cast<int>(is_centre(apex))),
        first_row_(space.free->row(origin_.row)),
        stride_(static_cast<std::ptrdiff_t>(space.free->stride()) * down),
        columns_(way > 0 ? space.horizon.cols.last + 1 - origin_.col
                         : origin_.col + 1 - space.horizon.cols.first) {}

  /// The rays that are neither vertical nor horizontal. From a centre, the sector must be whole.
  void begin(const Sector& sector) {
    const auto [quadrant, steepest, flattest] = sector;
    Cone cone{ConeEdge::through(0, steepest), ConeEdge::into_wall(columns_ + 1), 1};
    if (steepest.run > 0) cone.low = cone.low.just_before().on_next_line();
    if (flattest.rise > 0) cone.high = ConeEdge::through(0, flattest).on_next_line();
    if (pass_run(cone, 0, next_wall(first_row_, 0, cone.high.col))) resume(cone);
  }

  void resume(Cone cone) {
    for (follow(cone); !waiting_.empty(); follow(cone)) {
      cone = waiting_.back();
      waiting_.pop_back();
    }
  }

 private:
  /// A viewer is offered a cone on one line in so many.
  static constexpr int lines_between_offers = 16;

  /// Goes on with the part of the cone that enters each row by its first column.
  void follow(Cone cone) {
    for (;;) {
      const Word* const row = row_at(cone.line);
      const int first = static_cast<int>(cone.low.col);
      const int last = static_cast<int>(cone.high.col);
      cone = {cone.low.on_next_line(), cone.high.on_next_line(), cone.line + 1};
      const int wall = next_wall(row, first, cone.high.col);
      if (wall < last) split_off(cone, row, wall, last);
      if (!pass_run(cone, first, wall) || is_taken(cone)) return;
    }
  }

  bool is_taken(const Cone& cone) {
    if (cone.line % lines_between_offers != 0) return false;
    effort_.spend(lines_between_offers * (6 + (cone.high.col - cone.low.col) / 32));
    return viewer_.takes(cone, {down_, way});
  }

  /// Each run that the cone enters between `wall` and `last` gets a part of it.
  void split_off(Cone cone, const Word* row, int wall, int last) {
    for (int first = 0; wall < last && (first = next_free(row, wall + 1, last)) <= last;) {
      effort_.spend(60);
      const int useful = first + viewer_.see_corner(corner_at(cone.line - 1, first));
      wall = next_wall(row, first, cone.high.col);
      if (useful >= wall || useful > last) continue;
      Cone part{edge_through(cone.line - 1, useful).on_next_line(), cone.high, cone.line};
      if (pass_run(part, first, wall) && part.has_width() && !is_taken(part))
        waiting_.push_back(part);
    }
  }

  /// `cone` is where its rays would come out of a row that they enter by the run from `first` up to
  /// `wall`. This takes away those that meet the wall, and says whether any are left.
  bool pass_run(Cone& cone, int first, int wall) {
    const int row = origin_.row + down_ * (cone.line - 1);
    if (viewer_.minds(row)) show_centres(cone, {first, wall - 1}, row);
    if (wall > cone.high.col) return true;
    if (wall <= cone.low.col) return false;
    const Word* const next = row_at(cone.line);
    if (wall == columns_ || !is_free(next, wall - 1) || !is_free(next, wall)) {
      cone.high = ConeEdge::into_wall(wall);
      return true;
    }
    effort_.spend(50);
    const int useful = wall - viewer_.see_corner(corner_at(cone.line, wall));
    if (useful <= cone.low.col) return false;
    cone.high = edge_through(cone.line, useful).just_before();
    return cone.has_width();
  }

  /// Those of a run that lie between the cone's rays, or on one.
  void show_centres(const Cone& cone, Span run, int row) {
    const std::int64_t rise = 2 * cone.line - 1 - half_;
    const Slope low = cone.low.slope();
    const Slope high = cone.high.slope();
    const std::int64_t least = (rise * low.run + low.rise - 1) / low.rise;
    const std::int64_t first = std::max<std::int64_t>(run.first, (least + half_) >> 1);
    std::int64_t last = run.last;
    if (high.rise > 0) last = std::min(last, (rise * high.run / high.rise + half_ - 1) >> 1);
    if (last < first) return;
    const int near = col_at(static_cast<int>(first));
    const int far = col_at(static_cast<int>(last));
    viewer_.see_centres(row, way > 0 ? Span{near, far} : Span{far, near});
  }

  const Word* row_at(int line) const { return first_row_ + stride_ * line; }
  int col_at(int col) const { return origin_.col + way * col; }
  bool is_free(const Word* row, int col) const {
    return (row[col_at(col) >> 6] & bit_at(col_at(col))) != 0;
  }
  GridPoint corner_at(int line, int col) const {
    return {apex_.row + down_ * (2 * line - half_), apex_.col + way * (2 * col - half_)};
  }
  ConeEdge edge_through(int line, int col) const {
    return ConeEdge::through(col, Slope::of({2 * line - half_, 2 * col - half_}));
  }

  /// The first column from `first` on that is blocked or past the horizon, or else that after
  /// `last`.
  int next_wall(const Word* row, int first, std::int64_t last) const {
    return next_unlike(all_bits, row, first,
                       static_cast<int>(std::min<std::int64_t>(last + 1, columns_)));
  }
  int next_free(const Word* row, int first, int last) const {
    return next_unlike(0, row, first, last + 1);
  }
  /// The first column from `first` on whose bit differs from those of `usual`, or else `end`.
  int next_unlike(Word usual, const Word* row, int first, int end) const {
    const int col = col_at(first);
    const Word* word = row + (col >> 6);
    Word unlike = (*word ^ usual) & (way > 0 ? bits_from(col) : bits_through(col));
    int word_begins = first - (way > 0 ? col & 63 : 63 - (col & 63));
    for (; unlike == 0 && word_begins + word_bits < end; word_begins += word_bits) {
      word += way;
      unlike = *word ^ usual;
    }
    return std::min(end,
                    word_begins + (way > 0 ? std::countr_zero(unlike) : std::countl_zero(unlike)));
  }

  List<Cone>& waiting_;
  ViewerType& viewer_;
  Effort& effort_;
  GridPoint apex_;
  /// The first cell of the quadrant.
  Cell origin_;
  int down_;
  /// 1 if the apex is that cell's centre, and 0 if it is its corner.
  int half_;
  const Word* first_row_;
  std::ptrdiff_t stride_;
  int columns_;
};

/// The first wall corner that a ray meets along the grid line from a corner, by a straight `step`.
std::optional<GridPoint> corner_along(const ScanSpace& space, GridPoint from, Offset step,
                                      Effort& effort);

/// Calls `use` with the scan of a quadrant.
template <Viewer ViewerType, class Use>
void with_scan(ScanSpace& space, GridPoint apex, Offset quadrant, ViewerType& viewer,
               Effort& effort, Use use) {
  if (quadrant.cols > 0) {
    use(QuadrantScan<1, ViewerType>(space, apex, quadrant.rows, viewer, effort));
  } else {
    use(QuadrantScan<-1, ViewerType>(space, apex, quadrant.rows, viewer, effort));
  }
}

/// Shows `viewer` what a wall corner sees in a sector on one of its flanks, or a centre in a whole
/// quadrant.
template <Viewer ViewerType>
void scan(ScanSpace& space, GridPoint apex, const Sector& sector, ViewerType& viewer,
          Effort& effort) {
  const auto look_along = [&](Offset step) {
    if (const auto corner = corner_along(space, apex, step, effort)) viewer.see_corner(*corner);
  };
  if (!is_centre(apex) && sector.steepest.run == 0) look_along({sector.quadrant.rows, 0});
  if (!is_centre(apex) && sector.flattest.rise == 0) look_along({0, sector.quadrant.cols});
  if (sector.steepest.rise == 0 || sector.flattest.run == 0) return;
  with_scan(space, apex, sector.quadrant, viewer, effort, [&](auto scan) { scan.begin(sector); });
}

/// Shows it all that the centre of a free cell sees.
template <Viewer ViewerType>
void scan_around(ScanSpace& space, Cell cell, ViewerType& viewer, Effort& effort) {
  for (const Offset quadrant : all_quadrants)
    scan(space, centre_of(cell), {quadrant}, viewer, effort);
}

/// All the corners that those two see. They stand in `space` until its next scan.
std::span<GridPoint> corners_in(ScanSpace& space, GridPoint apex, const Sector& sector,
                                Effort& effort);
std::span<GridPoint> corners_around(ScanSpace& space, Cell cell, Effort& effort);

/// Goes on with a cone that a viewer has taken.
template <Viewer ViewerType>
void resume(ScanSpace& space, GridPoint apex, Offset quadrant, const Cone& cone, ViewerType& viewer,
            Effort& effort) {
  with_scan(space, apex, quadrant, viewer, effort, [&](auto scan) { scan.resume(cone); });
}

}  // namespace gridroute::index
