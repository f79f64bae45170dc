#include "index/zones/octagon.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "grid/frames/placement.hpp"
#include "grid/zones/overlap.hpp"

namespace gridroute::index {
namespace {

Rect bounds_of(const Zone& zone) {
  const auto round_centre = [](const auto& area) {
    const auto [row, col, radius] = area;
    return Rect{row - radius, col - radius, row + radius, col + radius};
  };
  if (const auto* const diamond = std::get_if<Diamond>(&zone.area)) return round_centre(*diamond);
  if (const auto* const square = std::get_if<Square>(&zone.area)) return round_centre(*square);
  const auto [row1, col1, row2, col2] = std::get<Rect>(zone.area);
  return {std::min(row1, row2), std::min(col1, col2), std::max(row1, row2), std::max(col1, col2)};
}

std::int64_t extent_of(const Diamond& diamond, Heading face) {
  const Offset step = step_of(face);
  const double extent = step.rows * diamond.row + step.cols * diamond.col + diamond.radius;
  const double size = std::abs(diamond.row) + std::abs(diamond.col) + diamond.radius;
  return static_cast<std::int64_t>(std::floor(extent + rounding_slack(size)));
}

}  // namespace

Octagon::Octagon(Cell top_left, Cell bottom_right) {
  for (const Heading face : all_headings) {
    const Offset step = step_of(face);
    extents_[number_of(face)] = along(face, {step.rows < 0 ? top_left.row : bottom_right.row,
                                             step.cols < 0 ? top_left.col : bottom_right.col});
  }
}

std::optional<Octagon> Octagon::of(const Zone& zone, Shape shape) {
  const Rect bounds = bounds_of(zone);
  const Span rows = cells_between(bounds.row1, bounds.row2, {0, shape.rows - 1});
  const Span cols = cells_between(bounds.col1, bounds.col2, {0, shape.cols - 1});
  if (rows.empty() || cols.empty()) return std::nullopt;
  Octagon box({rows.first, cols.first}, {rows.last, cols.last});
  const auto* const diamond = std::get_if<Diamond>(&zone.area);
  if (diamond == nullptr) return box;
  for (const Heading straight : straight_headings) {
    const Heading face = turned(straight, 1);
    box.extents_[number_of(face)] = extent_of(*diamond, face);
  }
  return tightened(box.extents_);
}

// Each heading is a sum of two others, such as N = NW + E, whose bounds so bound it too.
std::optional<Octagon> Octagon::tightened(Extents extents) {
  for (Extents before{}; true; before = extents) {
    for (int face = 0; face < 8; ++face) {
      const auto at = [&](int turn) { return extents[(face + turn) & 7]; };
      extents[face] =
          face % 2 == 0 ? std::min({at(0), (at(-1) + at(1)) >> 1, at(-1) + at(2), at(1) + at(-2)})
                        : std::min({at(0), at(-1) + at(1), at(2) + 2 * at(-1), at(-2) + 2 * at(1)});
      if (at(0) + at(4) < 0) return std::nullopt;
    }
    if (extents == before) return Octagon(extents);
  }
}

// Cramer's rule. The determinant of two neighbouring headings is −1, so the corner is a cell.
Cell Octagon::last_of(Heading face) const {
  const Heading next = turned(face, 1);
  const Offset a = step_of(face);
  const Offset b = step_of(next);
  return {static_cast<int>(extent(next) * a.cols - extent(face) * b.cols),
          static_cast<int>(extent(face) * b.rows - extent(next) * a.rows)};
}

bool Octagon::contains(Cell cell) const {
  return std::ranges::all_of(all_headings,
                             [&](Heading face) { return along(face, cell) <= extent(face); });
}

bool Octagon::overlaps(const Octagon& other) const {
  return std::ranges::all_of(
      all_headings, [&](Heading face) { return extent(face) + other.extent(opposite(face)) >= 0; });
}

int Octagon::steps_within(Cell from, Heading heading) const {
  std::int64_t steps = std::numeric_limits<int>::max();
  for (const int turn : {-1, 0, 1}) {
    const Heading face = turned(heading, turn);
    const int gain = turn == 0 && is_diagonal(heading) ? 2 : 1;
    steps = std::min(steps, (extent(face) - along(face, from)) / gain);
  }
  return static_cast<int>(steps);
}

std::optional<Octagon> Octagon::intersection(const Octagon& other) const {
  if (!overlaps(other)) return std::nullopt;
  Extents extents{};
  std::ranges::transform(extents_, other.extents_, extents.begin(), std::ranges::min);
  return tightened(extents);
}

std::optional<Octagon> Octagon::cut(Heading face, std::int64_t extent) const {
  if (this->extent(face) <= extent) return *this;
  Extents extents = extents_;
  extents[number_of(face)] = extent;
  return tightened(extents);
}

Octagon Octagon::grown() const {
  Extents extents = extents_;
  for (const Heading face : all_headings) extents[number_of(face)] += is_diagonal(face) ? 2 : 1;
  return Octagon(extents);
}

}  // namespace gridroute::index
