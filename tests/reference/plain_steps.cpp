#include "reference/plain_steps.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "reference/plain_lengths.hpp"

namespace gridroute::test {
namespace {

bool is_knights(Offset way) { return std::abs(way.rows * way.cols) == 2; }

/// From the cell that a knight's step leaves to the two that it crosses.
std::array<Offset, 2> crossed_by(Offset way) {
  return {{{way.rows / 2, way.cols / 2}, {sign_of(way.rows), sign_of(way.cols)}}};
}

double value_at(const CellValues& values, Shape shape, Cell cell) {
  return std::visit([&](const auto& typed) -> double { return typed[shape.index_of(cell)]; },
                    values);
}

bool is_at_most(double value, double limit) {
  return value <= limit + 1e-12 * (1 + std::abs(limit));
}

}  // namespace

bool PlainStep::has_one_of(Headings headings) const {
  const auto is_its_way = [&](Heading heading) {
    return headings.contains(heading) && step_of(heading) == way;
  };
  return headings.empty() || std::ranges::any_of(all_headings, is_its_way);
}

int plain_bends(Offset before, Offset after) {
  if (before == after || before == Offset{} || after == Offset{}) return 0;
  return after == before * -1 ? 2 : 1;
}

PlainSteps::PlainSteps(const Grid& grid, const Rule& rule)
    : grid_(grid.data()),
      rule_(rule),
      escapes_(rule.escape > 0),
      wraps_rows_(grid.shape().rows > 1 &&
                  (grid.wrap() == Wrap::rows || grid.wrap() == Wrap::both)),
      wraps_cols_(grid.shape().cols > 1 &&
                  (grid.wrap() == Wrap::cols || grid.wrap() == Wrap::both)),
      hexagons_in_rows_(rule.hex != Hex::odd_q && rule.hex != Hex::even_q) {
  for (int rows = -2; rows <= 2; ++rows) {
    for (int cols = -2; cols <= 2; ++cols) {
      const int squared = rows * rows + cols * cols;
      bool is_move = squared == 1 || (squared == 2 && rule.moves != Moves::four) ||
                     (squared == 5 && rule.moves == Moves::sixteen);
      if (rule.moves == Moves::hex && (hexagons_in_rows_ ? cols : rows) == 0) is_move = false;
      if (is_move) ways_.push_back({rows, cols});
    }
  }
}

Cell PlainSteps::wrapped(Cell cell) const {
  const auto [rows, cols] = grid_.shape;
  return {wraps_rows_ ? (cell.row + 2 * rows) % rows : cell.row,
          wraps_cols_ ? (cell.col + 2 * cols) % cols : cell.col};
}

bool PlainSteps::is_open(Cell cell, bool to_an_escape) const {
  cell = wrapped(cell);
  if (!grid_.shape.contains(cell)) return false;
  if (!to_an_escape) return grid_.free()[cell];
  if (grid_.body.rows > grid_.shape.rows || grid_.body.cols > grid_.shape.cols) return false;
  for (int under = 0; under < grid_.body.area(); ++under) {
    const Cell other = wrapped(cell + Offset{under / grid_.body.cols, under % grid_.body.cols});
    if (!grid_.shape.contains(other) || grid_.is_wall(other)) return false;
  }
  return true;
}

Offset PlainSteps::move_of(Cell from, Offset way) const {
  if (rule_.moves != Moves::hex || !is_diagonal(way)) return way;
  const bool shifts_even = rule_.hex == Hex::even_r || rule_.hex == Hex::even_q;
  const int shift = ((hexagons_in_rows_ ? from.row : from.col) % 2 == 0) == shifts_even ? 1 : 0;
  return hexagons_in_rows_ ? Offset{way.rows, shift + (way.cols - 1) / 2}
                           : Offset{shift + (way.rows - 1) / 2, way.cols};
}

bool PlainSteps::has_room(Cell from, Offset way, bool in_an_escape) const {
  const auto open = [&](Offset move) { return is_open(from + move, in_an_escape); };
  if (!open(move_of(from, way)) || !open({})) return false;
  if (is_knights(way)) return std::ranges::all_of(crossed_by(way), open);
  if (rule_.moves == Moves::hex || !is_diagonal(way) || rule_.corners == Corners::always)
    return true;
  const int open_sides = int{open({way.rows, 0})} + int{open({0, way.cols})};
  return open_sides >= (rule_.corners == Corners::never ? 2 : 1);
}

bool PlainSteps::may_leave(Cell from, Offset way) const {
  if (!grid_.exits) return true;
  const auto allows = [&](Offset at, Offset step) {
    return Headings::from_bits((*grid_.exits)[grid_.shape.index_of(wrapped(from + at))])
        .contains(heading_of(step));
  };
  if (!is_knights(way)) return allows({}, way);
  const std::array crossed = crossed_by(way);
  return std::ranges::all_of(std::array{Offset{}, crossed[0], crossed[1]}, [&](Offset at) {
    return allows(at, crossed[0]) && allows(at, crossed[1]);
  });
}

double PlainSteps::rate_of(Cell from, Cell to, Offset way) const {
  if (!grid_.costs) return 1;
  const Costs& costs = *grid_.costs;
  if (rule_.charge == Charge::entered) return costs[to];
  if (!is_knights(way)) return (costs[from] + costs[to]) / 2;
  const auto [one, other] = crossed_by(way);
  return (costs[from] + costs[wrapped(from + one)] + costs[wrapped(from + other)] + costs[to]) / 4;
}

/// Infinite if the step is too steep.
double PlainSteps::slope_factor(Cell from, Cell to, double run) const {
  if (!grid_.heights) return 1;
  const double rise = value_at(grid_.heights->values(), grid_.shape, to) -
                      value_at(grid_.heights->values(), grid_.shape, from);
  const double grade = rise / run;
  if (!is_at_most(rise, rule_.max_rise) || !is_at_most(-rise, rule_.max_drop) ||
      !is_at_most(std::abs(grade), rule_.max_grade))
    return HUGE_VAL;
  if (std::holds_alternative<Tobler>(rule_.slope_cost))
    return 0.6 * std::exp(3.5 * std::abs(grade + 0.05));
  const auto* const table = std::get_if<SlopeTable>(&rule_.slope_cost);
  if (table == nullptr) return 1;
  for (std::size_t i = 1; i < table->size(); ++i) {
    const SlopeFactor low = (*table)[i - 1];
    const SlopeFactor high = (*table)[i];
    if (!is_at_most(low.grade, grade) || !is_at_most(grade, high.grade)) continue;
    const double share = std::clamp((grade - low.grade) / (high.grade - low.grade), 0.0, 1.0);
    return low.factor * (1 - share) + high.factor * share;
  }
  return HUGE_VAL;
}

void PlainSteps::add_step(Cell from, Offset way) {
  if (!has_room(from, way, escapes_) || !may_leave(from, way)) return;
  const Cell beyond = from + move_of(from, way);
  const Cell to = wrapped(beyond);
  const int squared = rule_.moves == Moves::hex ? 1 : way.rows * way.rows + way.cols * way.cols;
  const double cells = std::sqrt(squared);
  double run = cells * (grid_.frame ? grid_.frame->cell_side() : 1);
  if (grid_.frame && rule_.moves != Moves::hex) run = length_between(from, beyond);
  const double factor = slope_factor(from, to, run);
  if (std::isinf(factor)) return;
  const double length = rule_.units == Units::world ? run : cells;
  const double counted =
      squared == 2 && rule_.diagonal ? *rule_.diagonal * grid_.cell_side(rule_.units) : length;
  steps_.push_back({to, way, counted * rate_of(from, to, way) * factor, length, to != beyond,
                    escapes_ && !has_room(from, way, false)});
}

double PlainSteps::length_between(Cell a, Cell b) const {
  return plain_length(grid_, {1.0 * a.row, 1.0 * a.col}, {1.0 * b.row, 1.0 * b.col});
}

const std::vector<PlainStep>& PlainSteps::from(Cell cell) {
  steps_.clear();
  for (const Offset way : ways_) add_step(cell, way);
  if (!grid_.links) return steps_;
  for (const auto& [a, b, cost, both_ways] : grid_.links->given()) {
    if (!is_open(a, false) || !is_open(b, false)) continue;
    if (a == cell) steps_.push_back({b, {}, cost, 0, true, false});
    if (b == cell && both_ways) steps_.push_back({a, {}, cost, 0, true, false});
  }
  return steps_;
}

double PlainSteps::distance(Cell a, Cell b) const {
  const auto centre = [this](Cell cell) {
    if (rule_.moves != Moves::hex) return std::array<double, 2>{1.0 * cell.row, 1.0 * cell.col};
    const double shift = move_of(wrapped(cell), {1, 1}) == Offset{1, 1} ? 0.5 : 0;
    return hexagons_in_rows_ ? std::array{cell.row * std::sqrt(0.75), cell.col + shift}
                             : std::array{cell.row + shift, cell.col * std::sqrt(0.75)};
  };
  double least = HUGE_VAL;
  for (int rows = -int{wraps_rows_}; rows <= int{wraps_rows_}; ++rows) {
    for (int cols = -int{wraps_cols_}; cols <= int{wraps_cols_}; ++cols) {
      const Cell copy = b + Offset{rows * grid_.shape.rows, cols * grid_.shape.cols};
      const auto [y, x] = centre(copy);
      least = std::min(least, rule_.units == Units::world
                                  ? length_between(a, copy)
                                  : std::hypot(y - centre(a)[0], x - centre(a)[1]));
    }
  }
  return least;
}

}  // namespace gridroute::test
