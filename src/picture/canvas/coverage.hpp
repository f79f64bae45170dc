#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "grid/window.hpp"
#include "picture/canvas/figure.hpp"

namespace gridroute::picture {

/// A byte for each small square of a plot, to note what has been drawn there.
class Coverage {
 public:
  /// The squares are `side` pixels a side.
  Coverage(Tile plot, int side)
      : plot_(plot), side_(side), squares_({plot.height / side + 1, plot.width / side + 1}) {}

  /// Visits the byte of each square that a line meets, in order.
  template <class Visit>
  void along(const std::vector<Spot>& line, Visit visit) {
    Cell last{-1, -1};
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Spot way{line[i].x - line[i - 1].x, line[i].y - line[i - 1].y};
      const int pieces = static_cast<int>(2 * std::hypot(way.x, way.y) / side_) + 1;
      for (int piece = 0; piece <= pieces; ++piece) {
        const Cell square = square_at(
            {line[i - 1].x + way.x * piece / pieces, line[i - 1].y + way.y * piece / pieces});
        if (square != last) visit(squares_[last = square]);
      }
    }
  }

  template <class Visit>
  void under(Tile tile, Visit visit) {
    const Cell first = square_at({1.0 * tile.x, 1.0 * tile.y});
    const Cell last = square_at({tile.right() - 1.0, tile.bottom() - 1.0});
    Window{{first.row, last.row}, {first.col, last.col}}.for_each_cell(
        [&](Cell square) { visit(squares_[square]); });
  }

 private:
  Cell square_at(Spot spot) const {
    const auto place = [this](double pixels, int count) {
      return static_cast<int>(std::clamp(pixels / side_, 0.0, count - 1.0));
    };
    return {place(spot.y - plot_.y, squares_.shape().rows),
            place(spot.x - plot_.x, squares_.shape().cols)};
  }

  Tile plot_;
  int side_;
  Plane<std::uint8_t> squares_;
};

}  // namespace gridroute::picture
