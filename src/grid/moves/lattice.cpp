#include "grid/moves/lattice.hpp"

#include <cmath>
#include <numeric>

#include "grid/moves/move_table.hpp"

namespace gridroute::grid {

Shape period_of(Shape shape, Wrap wrap) {
  const auto period = [wrap](int side, Wrap its_own) {
    return side > 1 && (wrap == its_own || wrap == Wrap::both) ? side : 0;
  };
  return {period(shape.rows, Wrap::rows), period(shape.cols, Wrap::cols)};
}

Lattice::Lattice(Moves moves, Hex hex, Shape shape, Wrap wrap, const Spacing* spacing)
    : moves_(moves),
      spacing_(spacing),
      shape_(shape),
      period_(period_of(shape, wrap)),
      period_of_places_(period_) {
  if (moves != Moves::hex) {
    const int steps = moves == Moves::sixteen ? most_directions : first_knight_step;
    directions_ = moves == Moves::four ? straight_steps : set_of(steps) - 1;
    for (Direction heading = 0; heading < first_knight_step; ++heading) {
      const Cell knight = Cell{} + heading_steps[heading] + heading_steps[(heading + 1) % 8];
      offsets_[0][heading] = heading_steps[heading];
      offsets_[0][first_knight_step + heading] = knight - Cell{};
    }
    return;
  }
  const Hexagons& hexagons = hexagons_.emplace(hex);
  diagonal_bit_ = 0;
  parity_bits_ = hexagons.in_rows() ? Cell{1, 0} : Cell{0, 1};
  (hexagons.in_rows() ? period_of_places_.cols : period_of_places_.rows) *= 2;
  for (const Heading heading : all_headings) {
    if (!hexagons.has_step(heading)) continue;
    directions_ |= only(heading);
    for (const int parity : {0, 1}) {
      offsets_[parity][number_of(heading)] =
          hexagons.step(heading, hexagons.is_shifted({parity, parity}));
    }
  }
}

Lattice::Strides Lattice::strides(int parity) const {
  Strides strides{};
  for_each_bit(directions_, [&](Direction direction) {
    strides[direction] = shape_.index_of(Cell{} + offset_of(direction, parity));
  });
  return strides;
}

Leg Lattice::leg_between(Cell from, Cell to) const {
  const Offset move = place_of(to) - place_of(from);
  const Direction heading = direction_of(heading_of(step_towards(place_of(from), place_of(to))));
  if (hexagons_) {
    const double steps = hexagons_->steps_across(std::abs(move.rows), std::abs(move.cols));
    return {heading, heading, static_cast<int>(steps), 0};
  }
  const int steps = std::gcd(move.rows, move.cols);
  // A knight's step lies to one side of the diagonal of its quarter, or to the other.
  for (const int direction : {first_knight_step + heading, first_knight_step + (heading + 7) % 8}) {
    const auto knight = static_cast<Direction>(direction);
    if (offsets_[0][knight] * steps == move) return {knight, knight, steps, 0};
  }
  return {heading, heading, steps, 0};
}

double Lattice::distance(Cell a, Cell b) const {
  const Cell place = place_of(b);
  const auto [rows, cols] = gap_between(place_of(a), Window::around({&place, 1}));
  if (spacing_ != nullptr)
    return spacing_->distance(a.row, period_.rows > 0 ? a.row + rows : b.row, cols);
  return hexagons_ ? std::sqrt(hexagons_->doubled_distance_squared(rows, cols)) / 2
                   : std::sqrt(rows * rows + cols * cols);
}

}  // namespace gridroute::grid
