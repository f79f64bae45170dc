#pragma once

#include <array>
#include <cstdint>

#include "grid/moves/lattice.hpp"

namespace gridroute::search {

/// A length, as so many steps of each `Lattice::length_class`. Equal lengths then compare equal, in
/// whatever order their steps came.
struct Tally {
  double length() const { return steps[0] + steps[1] * diagonal_length + steps[2] * knight_length; }
  /// Inclusive, whatever the rounding of a limit that was typed or scaled.
  bool is_within(double limit) const { return length() <= limit * (1 + 1e-9); }

  /// A link adds nothing.
  Tally with_step(const Lattice& lattice, Direction direction) const {
    Tally longer = *this;
    if (direction != no_direction) ++longer.steps[lattice.length_class(direction)];
    return longer;
  }

  friend Tally operator+(Tally a, Tally b) {
    return {{a.steps[0] + b.steps[0], a.steps[1] + b.steps[1], a.steps[2] + b.steps[2]}};
  }

  std::array<std::uint32_t, 3> steps{};
};

}  // namespace gridroute::search
