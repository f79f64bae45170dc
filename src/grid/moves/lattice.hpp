// Where the steps of any moves lead, on a grid whose edges may be joined. It knows nothing of
// walls.
//
// Directions 0 to 7 are the numbers of the headings. Direction 8 + h is the knight's step between
// heading h and the next, and is the sum of those two steps.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "grid/frames/spacing.hpp"
#include "grid/moves/direction.hpp"
#include "grid/moves/hexagons.hpp"
#include "grid/window.hpp"
#include "gridroute/passage.hpp"

namespace gridroute::grid {

inline constexpr Direction first_knight_step = 8;
inline constexpr Direction most_directions = 16;
inline constexpr double knight_length = 2.236'067'977'499'789'7;

constexpr bool is_knight_step(Direction direction) { return direction / first_knight_step == 1; }

/// The two directions that a knight's step lies between. They lead to the cells that it crosses.
constexpr std::array<Direction, 2> flanks_of(Direction knight_step) {
  return {static_cast<Direction>(knight_step % 8), static_cast<Direction>((knight_step + 1) % 8)};
}

/// The rows and the columns after which a grid repeats; 0 where it does not.
Shape period_of(Shape shape, Wrap wrap);

/// `place` within a period, or as it is if there is none.
constexpr int folded(int place, int period) {
  return period == 0 ? place : (place % period + period) % period;
}

class Lattice {
 public:
  /// By direction, what a step adds to `Shape::index_of`, before any wrapping.
  using Strides = std::array<std::int64_t, most_directions>;

  /// `spacing` is null if the cells are square.
  Lattice(Moves moves, Hex hex, Shape shape, Wrap wrap, const Spacing* spacing = nullptr);

  Moves moves() const { return moves_; }
  const std::optional<Hexagons>& hexagons() const { return hexagons_; }
  const Spacing* spacing() const { return spacing_; }
  Shape shape() const { return shape_; }
  Shape period() const { return period_; }
  bool wraps() const { return period_ != Shape{}; }

  DirectionSet directions() const { return directions_; }
  static Direction direction_of(Heading heading) { return number_of(heading); }
  static Direction reverse(Direction direction) { return direction ^ 4; }
  /// Straight, diagonal, or a knight's. Every step on hexagons is straight.
  int length_class(Direction direction) const {
    return is_knight_step(direction) ? 2 : direction & diagonal_bit_;
  }
  static double distance_of_class(int number) {
    return std::array{1.0, diagonal_length, knight_length}[number];
  }

  /// What a step from a cell, which `Shape::index_of` gives, is longer by than its class says.
  double stretch(std::int64_t from, Direction direction) const {
    return spacing_ != nullptr ? spacing_->stretch(from, direction) : 1;
  }

  /// 1 if the cell is in an odd line of hexagons, and otherwise 0.
  int parity_of(Cell cell) const {
    return (cell.row & parity_bits_.row) | (cell.col & parity_bits_.col);
  }
  /// The move that a step makes, before any wrapping.
  Offset offset_of(Direction direction, int parity) const { return offsets_[parity][direction]; }
  Strides strides(int parity) const;
  /// It may lie off the grid, past an edge that is not joined.
  Cell after(Cell cell, Direction direction) const {
    const Cell next = cell + offset_of(direction, parity_of(cell));
    return wraps() && !shape_.contains(next) ? folded(next) : next;
  }
  Cell folded(Cell cell) const {
    return {grid::folded(cell.row, period_.rows), grid::folded(cell.col, period_.cols)};
  }
  bool crosses_edge(Cell cell, Direction direction) const {
    return !shape_.contains(cell + offset_of(direction, parity_of(cell)));
  }

  /// For two cells in a straight line that crosses no edge.
  Leg leg_between(Cell from, Cell to) const;

  /// The place from which distances are taken: the cell itself, or `Hexagons::doubled`.
  Cell place_of(Cell cell) const { return hexagons_ ? hexagons_->doubled(cell) : cell; }
  /// The rows and the columns between a place and a box of places, the shortest way round.
  std::array<double, 2> gap_between(Cell place, Window box) const {
    return {gap(place.row, box.rows, period_of_places_.rows),
            gap(place.col, box.cols, period_of_places_.cols)};
  }
  /// The straight way between the centres of two cells.
  double distance(Cell a, Cell b) const;

 private:
  static double gap(std::int64_t place, Span span, std::int64_t period) {
    const std::int64_t direct = std::max({span.first - place, place - span.last, std::int64_t{0}});
    const std::int64_t round = period - (span.last - span.first) - direct;
    return static_cast<double>(period == 0 ? direct : std::min(direct, round));
  }

  Moves moves_;
  std::optional<Hexagons> hexagons_;
  const Spacing* spacing_;
  Shape shape_;
  Shape period_;
  Shape period_of_places_;
  DirectionSet directions_ = 0;
  int diagonal_bit_ = 1;
  Cell parity_bits_{};
  std::array<std::array<Offset, most_directions>, 2> offsets_{};
};

}  // namespace gridroute::grid
