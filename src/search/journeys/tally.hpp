#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "grid/moves/lattice.hpp"

namespace gridroute::search {

/// A length, as so many steps of each `Lattice::length_class`. Equal lengths then compare equal, in
/// whatever order their steps came. Steps on cells that are not square are summed as whole numbers
/// of a fine unit.
struct Tally {
  static constexpr double fine_unit = 0x1p-38;

  double length() const {
    return steps[0] + steps[1] * diagonal_length + steps[2] * knight_length +
           fine_units * fine_unit;
  }
  /// Inclusive, whatever the rounding of a limit that was typed or scaled.
  bool is_within(double limit) const { return length() <= limit * (1 + 1e-9); }

  /// A link adds nothing.
  Tally with_step(const Lattice& lattice, Step<Cell> step) const {
    Tally longer = *this;
    if (step.direction == no_direction) return longer;
    const int length = lattice.length_class(step.direction);
    if (lattice.spacing() == nullptr) {
      ++longer.steps[length];
    } else {
      const double stretch =
          lattice.stretch(lattice.shape().index_of(step.to), Lattice::reverse(step.direction));
      longer.fine_units += std::round(Lattice::distance_of_class(length) * stretch / fine_unit);
    }
    return longer;
  }

  friend Tally operator+(Tally a, Tally b) {
    return {{a.steps[0] + b.steps[0], a.steps[1] + b.steps[1], a.steps[2] + b.steps[2]},
            a.fine_units + b.fine_units};
  }

  std::array<std::uint32_t, 3> steps{};
  double fine_units = 0;
};

}  // namespace gridroute::search
