// The steps of any rule on any grid: a `Lattice`, less the steps that walls or one-way cells
// forbid.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "base/compiler.hpp"
#include "grid/goal_boxes.hpp"
#include "grid/grid_model.hpp"
#include "grid/moves/bends_ahead.hpp"
#include "grid/moves/lattice.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/rates.hpp"

namespace gridroute::grid {

/// A `MoveSet` that looks at the rule at run time.
class AnyMoves : public Lattice {
 public:
  using Exits = std::uint16_t;
  static constexpr int lengths = 3;

  /// The way across open ground to the boxes round the goals. `moves` must outlive it.
  class Heuristic {
   public:
    Heuristic(const AnyMoves& moves, std::span<const Cell> goals, std::optional<Direction> arrive,
              double least_rate);

    double cost_from(Cell cell) const {
      const Cell place = moves_->place_of(cell);
      double least = HUGE_VAL;
      for (const Window box : boxes_.boxes())
        least = std::min(least, moves_->length_across(moves_->gap_between(place, box)));
      return least * least_rate_;
    }

    Estimate operator()(Cell cell, Direction came) const {
      if (bends_ == nullptr || came == no_direction) return {cost_from(cell)};
      const auto bends = [&](Offset way) { return (*bends_)(all_headings[came], way); };
      return {cost_from(cell), boxes_.least(cell, bends)};
    }

   private:
    const AnyMoves* moves_;
    GoalBoxes boxes_;
    double least_rate_;
    /// Null unless the cells are squares in a plane, with 4 or 8 moves.
    const BendsAhead* bends_ = nullptr;
  };

  /// If it travels backwards, its steps are those that lead into a cell, each turned round.
  AnyMoves(const GridModel& grid, const Rule& rule, Travel travel = Travel::forwards);

  AnyMoves with_whole_lengths() const { return *this; }
  static double cell_length() { return 1; }
  double length_of_class(int number) const { return lengths_[number]; }
  std::array<double, most_directions> lengths_by_direction() const;
  /// The least length of a way across so many rows and columns of places.
  double length_across(std::array<double, 2> gap) const {
    if (hexagons()) return hexagons()->steps_across(gap[0], gap[1]);
    const double major = std::max(gap[0], gap[1]);
    const double minor = std::min(gap[0], gap[1]);
    return std::max(major + flat_slant_ * minor, steep_[0] * major + steep_[1] * minor);
  }

  [[GRIDROUTE_INLINE]] Exits exits(const BitGrid& free, Cell cell) const {
    if (!inner_.contains(cell)) [[unlikely]]
      return allowed(cell, steps_at_edge(free, cell));
    const WideSurroundings wide = has_knights_ ? wide_surroundings(free, cell) : 0;
    if (wide == open_ground) return allowed(cell, all_steps | all_steps << first_knight_step);
    const Exits near = (*legal_[parity_of(cell)])[surroundings_of(free, cell)];
    return allowed(cell, has_knights_ ? near | knight_steps(wide) : near);
  }

  /// Those of some steps from a cell that its exits allow.
  [[GRIDROUTE_INLINE]] Exits allowed(Cell cell, Exits steps) const {
    if (exits_ == nullptr) return steps;
    if (has_knights_ || travel_ == Travel::backwards) return allowed_one_by_one(cell, steps);
    return steps & exits_[shape().index_of(cell)];
  }

 private:
  /// The free cells of a 5×5 block, row by row from bit 0.
  using WideSurroundings = std::uint32_t;
  static constexpr WideSurroundings open_ground = (1 << 25) - 1;

  static WideSurroundings wide_surroundings(const BitGrid& free, Cell cell) {
    WideSurroundings around = 0;
    for (int row = 0; row < 5; ++row)
      around |= (cells_from(free.row(cell.row + row - 2), cell.col - 2) & 31) << 5 * row;
    return around;
  }
  static Exits knight_steps(WideSurroundings around);
  Exits steps_at_edge(const BitGrid& free, Cell cell) const;
  Exits allowed_one_by_one(Cell cell, Exits steps) const;
  bool may_leave(Cell cell, Direction direction) const;

  bool has_knights_;
  Travel travel_;
  /// The cells whose steps all stay on the grid, or meet its padding.
  Window inner_;
  /// By parity.
  std::array<const LegalSteps*, 2> legal_;
  /// Null, or a `HeadingSet` for each cell.
  const std::uint8_t* exits_;
  std::array<double, lengths> lengths_;
  /// The open way is the greater of two sums of its longer and its shorter side: for a way that is
  /// flatter than a knight's step, and for one that is steeper.
  double flat_slant_;
  std::array<double, 2> steep_;
};

}  // namespace gridroute::grid
