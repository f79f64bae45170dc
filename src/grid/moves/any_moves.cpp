#include "grid/moves/any_moves.hpp"

#include <algorithm>
#include <vector>

#include "grid/moves/octile.hpp"

namespace gridroute::grid {
namespace {

constexpr std::uint32_t wide_bit(Offset from_middle) {
  return 1U << (5 * from_middle.rows + from_middle.cols + 12);
}

/// For each knight's step, the cells that must be free.
constexpr auto crossed_by_knights = [] {
  std::array<std::uint32_t, 8> crossed{};
  for (Direction knight = 0; knight < 8; ++knight) {
    const Offset one = heading_steps[flanks_of(knight)[0]];
    const Offset other = heading_steps[flanks_of(knight)[1]];
    crossed[knight] = wide_bit(one) | wide_bit(other) | wide_bit(Cell{} + one + other - Cell{});
  }
  return crossed;
}();

GoalBoxes boxes_of_places(const Lattice& lattice, std::span<const Cell> goals) {
  if (!lattice.hexagons()) return GoalBoxes(goals);
  std::vector<Cell> places(goals.size());
  std::ranges::transform(goals, places.begin(), [&](Cell goal) { return lattice.place_of(goal); });
  return GoalBoxes(places);
}

}  // namespace

AnyMoves::Heuristic::Heuristic(const AnyMoves& moves, std::span<const Cell> goals,
                               std::optional<Direction> arrive, double least_rate)
    : moves_(&moves), boxes_(boxes_of_places(moves, goals)), least_rate_(least_rate) {
  if (moves.wraps() || moves.has_knights_ || moves.hexagons()) return;
  bends_ =
      &BendsAhead::of(moves.moves(), arrive ? std::optional(all_headings[*arrive]) : std::nullopt);
}

AnyMoves::AnyMoves(const GridModel& grid, const Rule& rule, Travel travel)
    : Lattice(grid.lattice(rule)),
      has_knights_(rule.moves == Moves::sixteen),
      travel_(travel),
      legal_{&move_table(rule).legal, &move_table(rule).legal},
      exits_(grid.exits ? grid.exits->data() : nullptr),
      lengths_{1, diagonal_of(rule), knight_length} {
  const auto inner = [this](int side, int period) {
    const int margin = has_knights_ ? 2 : int{period > 0};
    return Span{margin, side - 1 - margin};
  };
  inner_ = {inner(grid.shape.rows, period().rows), inner(grid.shape.cols, period().cols)};
  if (hexagons()) legal_ = {&hexagon_steps(*hexagons(), 0), &hexagon_steps(*hexagons(), 1)};

  // A straight and a diagonal step go as far as a knight's, and two of those as far as three
  // diagonal ones.
  const double knight = std::min(has_knights_ ? knight_length : HUGE_VAL, 1 + lengths_[1]);
  const double diagonal = std::min(lengths_[1], 2 * knight / 3);
  flat_slant_ = knight - 2;
  steep_ = {knight - diagonal, 2 * diagonal - knight};
}

std::array<double, most_directions> AnyMoves::lengths_by_direction() const {
  std::array<double, most_directions> all{};
  for (Direction direction = 0; direction < most_directions; ++direction)
    all[direction] = length_of_class(length_class(direction));
  return all;
}

AnyMoves::Exits AnyMoves::knight_steps(WideSurroundings around) {
  unsigned steps = 0;
  for (Direction knight = 0; knight < 8; ++knight)
    steps |= unsigned{(~around & crossed_by_knights[knight]) == 0} << knight;
  return steps << first_knight_step;
}

AnyMoves::Exits AnyMoves::steps_at_edge(const BitGrid& free, Cell cell) const {
  WideSurroundings around = 0;
  for (int rows = -2; rows <= 2; ++rows) {
    for (int cols = -2; cols <= 2; ++cols) {
      const Cell other = folded(cell + Offset{rows, cols});
      if (shape().contains(other) && free[other]) around |= wide_bit({rows, cols});
    }
  }
  const Surroundings near = (around >> 6 & 7) | (around >> 11 & 7) << 3 | (around >> 16 & 7) << 6;
  return (*legal_[parity_of(cell)])[near] | (has_knights_ ? knight_steps(around) : 0);
}

bool AnyMoves::may_leave(Cell cell, Direction direction) const {
  const auto allows = [this](Cell left, DirectionSet needed) {
    return (exits_[shape().index_of(left)] & needed) == needed;
  };
  if (!is_knight_step(direction)) return allows(cell, set_of(direction));
  const auto [one, other] = flanks_of(direction);
  const DirectionSet both = set_of(one) | set_of(other);
  return allows(cell, both) && allows(after(cell, one), both) && allows(after(cell, other), both);
}

AnyMoves::Exits AnyMoves::allowed_one_by_one(Cell cell, Exits steps) const {
  Exits kept = 0;
  for_each_bit(steps, [&](Direction direction) {
    if (travel_ == Travel::forwards ? may_leave(cell, direction)
                                    : may_leave(after(cell, direction), reverse(direction)))
      kept |= set_of(direction);
  });
  return kept;
}

}  // namespace gridroute::grid
