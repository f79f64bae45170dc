#include "grid/moves/bends_ahead.hpp"

#include <algorithm>
#include <tuple>

namespace gridroute::grid {
namespace {

/// What is left of the way to the goal after going as far as helps along `heading`.
constexpr Offset left_after(Heading heading, Offset way) {
  const Offset step = step_of(heading);
  return {way.rows == step.rows ? 0 : way.rows, way.cols == step.cols ? 0 : way.cols};
}

constexpr int quarter_turns(Heading from, Heading to) {
  if (from == to) return 0;
  return from == opposite(to) ? 2 : 1;
}

constexpr int bends_with_four_moves(Heading heading, Offset way, std::optional<Heading> arrive) {
  way = left_after(heading, way);
  if (way == Offset{}) return quarter_turns(heading, arrive.value_or(heading));
  int fewest = 8;
  for (const Offset step : {Offset{way.rows, 0}, Offset{0, way.cols}}) {
    if (step == Offset{}) continue;
    const Heading next = heading_of(step);
    fewest =
        std::min(fewest, quarter_turns(heading, next) + bends_with_four_moves(next, way, arrive));
  }
  return fewest;
}

constexpr int bends_with_eight_moves(Heading heading, Offset way, std::optional<Heading> arrive) {
  return left_after(heading, way) == Offset{} && heading == arrive.value_or(heading) ? 0 : 1;
}

}  // namespace

constexpr BendsAhead::BendsAhead(Moves moves, std::optional<Heading> arrive) {
  for (const Heading heading : all_headings) {
    if (moves == Moves::four && is_diagonal(heading)) continue;
    for (int place = 0; place < 9; ++place) {
      const Offset way{place / 3 - 1, place % 3 - 1};
      bends_[number_of(heading)][place_of(way)] =
          moves == Moves::four ? bends_with_four_moves(heading, way, arrive)
                               : bends_with_eight_moves(heading, way, arrive);
    }
  }
}

const BendsAhead& BendsAhead::of(Moves moves, std::optional<Heading> arrive) {
  constexpr auto tables_for = [](Moves kind) {
    return std::apply(
        [kind](auto... heading) {
          return std::array{BendsAhead(kind, heading)..., BendsAhead(kind, std::nullopt)};
        },
        all_headings);
  };
  static constexpr auto four = tables_for(Moves::four);
  static constexpr auto eight = tables_for(Moves::eight);
  return (moves == Moves::four ? four : eight)[arrive ? number_of(*arrive) : all_headings.size()];
}

}  // namespace gridroute::grid
