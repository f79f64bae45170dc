// Steps to the 4 or 8 neighbours of a square cell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/compiler.hpp"
#include "grid/goal_boxes.hpp"
#include "grid/moves/bends_ahead.hpp"
#include "grid/moves/direction.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"

namespace gridroute::grid {

/// A `MoveSet` whose directions are the numbers of the headings.
class SquareMoves {
 public:
  using Exits = HeadingSet;
  /// Straight and diagonal.
  static constexpr int lengths = 2;

  /// The way across open ground to the boxes round the goals.
  class Heuristic {
   public:
    Heuristic(const SquareMoves& moves, std::span<const Cell> goals,
              std::optional<Direction> arrive, double least_rate)
        : boxes_(goals),
          octile_(moves.octile_.scaled(least_rate)),
          bends_(BendsAhead::of(moves.moves_,
                                arrive ? std::optional(all_headings[*arrive]) : std::nullopt)) {}

    Estimate operator()(Cell cell, Direction came) const {
      const auto bends = [&](Offset way) { return bends_(all_headings[came], way); };
      return {boxes_.least(cell, octile_), came == no_direction ? 0 : boxes_.least(cell, bends)};
    }

   private:
    GoalBoxes boxes_;
    Octile octile_;
    BendsAhead bends_;
  };

  explicit SquareMoves(const Rule& rule)
      : moves_(rule.moves), table_(&move_table(rule)), octile_(octile_in_cells(rule)) {}

  SquareMoves with_whole_lengths() const {
    // Rounded, three diagonals of 4/3 would no longer tie with four straight steps.
    if (is_fine_diagonal(octile_.diagonal)) return *this;
    SquareMoves whole = *this;
    whole.octile_ = whole_octile({.moves = moves_, .diagonal = octile_.diagonal});
    return whole;
  }
  double cell_length() const { return octile_.straight; }

  DirectionSet directions() const { return moves_ == Moves::four ? straight_steps : all_steps; }
  static Direction direction_of(Heading heading) { return number_of(heading); }
  static Direction reverse(Direction direction) { return direction ^ 4; }

  Exits exits(const BitGrid& free, Cell cell) const {
    return table_->legal[surroundings_of(free, cell)];
  }
  static Cell after(Cell cell, Direction direction) { return cell + heading_steps[direction]; }

  static int length_class(Direction direction) { return direction % 2; }
  double length_of_class(int number) const {
    return number == 0 ? octile_.straight : octile_.diagonal;
  }
  static double distance_of_class(int number) { return number == 0 ? 1 : diagonal_length; }
  static double stretch(std::int64_t /*from*/, Direction /*direction*/) { return 1; }

  /// With four moves, a diagonal leg stands for a staircase that begins with a change of row.
  [[GRIDROUTE_INLINE]] Leg leg_between(Cell from, Cell to) const {
    const Offset step = step_towards(from, to);
    if (moves_ == Moves::four && is_diagonal(step)) {
      const int steps = manhattan(from, to);
      return {direction_of(heading_of({step.rows, 0})), direction_of(heading_of({0, step.cols})),
              steps, steps - 1};
    }
    const Direction direction = direction_of(heading_of(step));
    return {direction, direction, chebyshev(from, to), 0};
  }

 private:
  Moves moves_;
  const MoveTable* table_;
  Octile octile_;
};

}  // namespace gridroute::grid
