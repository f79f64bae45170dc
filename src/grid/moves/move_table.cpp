#include "grid/moves/move_table.hpp"

namespace gridroute::grid {
namespace {

constexpr bool is_free_at(Surroundings around, Offset step) {
  return (around >> (3 * step.rows + step.cols + 4) & 1) != 0;
}

/// The free neighbours, by heading.
constexpr HeadingSet neighbours_in(Surroundings around) {
  HeadingSet free = 0;
  for (const Heading heading : all_headings) {
    if (is_free_at(around, step_of(heading))) free |= only(heading);
  }
  return free;
}

constexpr HeadingSet legal_steps(HeadingSet free, Moves moves, Corners corners) {
  if (moves == Moves::four) return free & straight_steps;
  if (corners == Corners::always) return free;
  const HeadingSet left = std::rotl(free, 1);
  const HeadingSet right = std::rotr(free, 1);
  return free & (straight_steps | (corners == Corners::never ? left & right : left | right));
}

/// The turns to one side (−1 or 1) that no other route from the cell before makes as short.
constexpr HeadingSet needed_turns(HeadingSet free, Heading came, int side, Moves moves,
                                  Corners corners) {
  const auto turn = [&](int eighths) { return only(turned(came, side * eighths)); };
  const auto blocked = [&](int eighths) { return (free & turn(eighths)) == 0; };
  if (moves == Moves::four) return step_of(came).rows == 0 || blocked(3) ? turn(2) : 0;
  const bool cuts = corners != Corners::never;
  if (is_diagonal(came)) return cuts && blocked(3) ? turn(1) | turn(2) : turn(1);
  if (cuts) return blocked(2) ? turn(1) : 0;
  return blocked(3) ? turn(1) | turn(2) : 0;
}

constexpr MoveTable make_move_table(Moves moves, Corners corners) {
  MoveTable table{};
  for (Surroundings around = 0; around < MoveTable::surroundings; ++around) {
    const HeadingSet free = neighbours_in(around);
    table.legal[around] = legal_steps(free, moves, corners);
    for (const Heading came : all_headings) {
      table.onward[number_of(came)][around] =
          table.legal[around] & (only(came) | needed_turns(free, came, -1, moves, corners) |
                                 needed_turns(free, came, 1, moves, corners));
    }
  }
  return table;
}

// Made by the compiler where its budget allows, or else on first use.
template <Moves moves, Corners corners>
const MoveTable& move_table_for() {
  static const MoveTable table = make_move_table(moves, corners);
  return table;
}

constexpr LegalSteps make_hexagon_steps(Hex layout, bool shifted) {
  const Hexagons hexagons(layout);
  LegalSteps legal{};
  for (Surroundings around = 0; around < legal.size(); ++around) {
    for (const Heading heading : all_headings) {
      if (hexagons.has_step(heading) && is_free_at(around, hexagons.step(heading, shifted)))
        legal[around] |= only(heading);
    }
  }
  return legal;
}

}  // namespace

const LegalSteps& hexagon_steps(Hexagons hexagons, int parity) {
  static const std::array tables{
      make_hexagon_steps(Hex::odd_q, false), make_hexagon_steps(Hex::odd_q, true),
      make_hexagon_steps(Hex::odd_r, false), make_hexagon_steps(Hex::odd_r, true)};
  return tables[2 * int{hexagons.in_rows()} + int{hexagons.is_shifted({parity, parity})}];
}

const MoveTable& move_table(const Rule& rule) {
  using enum Corners;
  if (rule.moves == Moves::four) return move_table_for<Moves::four, never>();
  if (rule.corners == never) return move_table_for<Moves::eight, never>();
  if (rule.corners == one_side) return move_table_for<Moves::eight, one_side>();
  return move_table_for<Moves::eight, always>();
}

}  // namespace gridroute::grid
