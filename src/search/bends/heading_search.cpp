#include "search/bends/heading_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace gridroute {
namespace {

constexpr double no_limit = std::numeric_limits<double>::infinity();

/// Drops the last bits, so that costs which differ by rounding alone mostly rank as equal.
double coarse(double cost) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(cost) & ~std::uint64_t{0xFFF});
}

}  // namespace

inline bool HeadingSearch::better(Score a, Score b) const {
  const double tolerance = rule_.minimize == Minimize::cost ? 0 : cost_tolerance;
  const bool costs_tie = std::abs(a.cost - b.cost) <= tolerance * std::min(a.cost, b.cost);
  return costs_tie || (bends_first_ && a.bends != b.bends) ? a.bends < b.bends : a.cost < b.cost;
}

inline HeadingSearch::Rank HeadingSearch::rank_of(Score score) const {
  const double bends = score.bends;
  return bends_first_ ? Rank{bends, coarse(score.cost)} : Rank{coarse(score.cost), bends};
}

inline HeadingSearch::Score HeadingSearch::estimate(Cell cell, Heading heading, Score score) const {
  const Offset way = goals_.offset_from(cell);
  const int bends = bends_ahead_(heading, way);
  return {score.cost + heuristic_(way) + bends * bend_price_, score.bends + bends};
}

inline double HeadingSearch::toll(Cell from, Cell to) const {
  if (!grid_->costs) return 1;
  const Costs& costs = *grid_->costs;
  return rule_.charge == Charge::entered ? costs[to] : (costs[from] + costs[to]) / 2;
}

inline HeadingSearch::State HeadingSearch::state_of(Cell cell, Heading heading) {
  const State first = cells_.number_of(cell) << heading_bits_;
  if (first == labels_.size()) {
    labels_.resize(first + (1U << heading_bits_), {no_limit, ~0U, no_state});
  }
  return first + (number_of(heading) >> (3 - heading_bits_));
}

/// Whether it is as good to enter the cell on another heading and turn. Only a route that must obey
/// a heading may need the worse way in, to loop round.
inline bool HeadingSearch::outdone(State state, Score score) const {
  if (rule_.leave || rule_.arrive) return false;
  const std::span labels(&labels_[state >> heading_bits_ << heading_bits_], 1U << heading_bits_);
  return std::ranges::any_of(labels, [&](const Label& other) {
    return other.cost < no_limit && !better(score, {other.cost + bend_price_, other.bends + 1});
  });
}

/// Goes from `cell` to the next stop along `heading`, whose first step is legal.
inline void HeadingSearch::leave(Cell cell, Heading heading, Score score, State parent) {
  const Offset step = step_of(heading);
  const int steps = stops_ == Stops::crossings ? tracks_.steps_to_crossing(cell, step) : 1;
  if (steps == 0) return;
  const Cell next = cell + step * steps;
  score.cost +=
      (is_diagonal(heading) ? octile_.diagonal : octile_.straight) * steps * toll(cell, next);
  const State state = state_of(next, heading);
  if (!better(score, labels_[state].score()) || outdone(state, score)) return;
  labels_[state] = {score.cost, score.bends, parent};
  queue_.push(rank_of(estimate(next, heading, score)), {state, score.bends, score.cost});
}

inline void HeadingSearch::settle(Offer offer) {
  const Score score = labels_[offer.state].score();
  if (score.cost != offer.cost || score.bends != offer.bends) return;
  const Cell cell = cell_of(offer.state);
  const Heading came = heading_in(offer.state);
  if (arrival_ != no_state && !better(estimate(cell, came, score), labels_[arrival_].score()))
    return;
  if (came == rule_.arrive.value_or(came) && goals_.contains(cell)) {
    arrival_ = offer.state;
    // A route that costs a hair more still wins if it has fewer bends.
    limit_ = rank_of(score);
    if (rule_.minimize == Minimize::cost_then_bends) limit_.first *= 1 + 2 * cost_tolerance;
    return;
  }
  if (outdone(offer.state, score)) return;
  const HeadingSet legal = moves_->legal[surroundings_of(grid_->free(), cell)];
  for_each_bit(legal & ~only(came) & ~only(opposite(came)), [&](int heading) {
    leave(cell, all_headings[heading], {score.cost + bend_price_, score.bends + 1}, offer.state);
  });
  if (holds(legal, came)) leave(cell, came, score, offer.state);
}

void HeadingSearch::begin(const IndexedGrid& grid, const Rule& rule, Ends ends, Stops stops) {
  grid_ = &grid;
  rule_ = rule;
  stops_ = stops;
  moves_ = &move_table(rule);
  heading_bits_ = rule.moves == Moves::four ? 2 : 3;
  bends_first_ = rule.minimize == Minimize::bends || rule.minimize == Minimize::bends_then_cost;
  octile_ = grid.costs ? octile_in_cells(rule.moves) : whole_octile(rule.moves);
  heuristic_ = octile_.scaled(grid.costs ? grid.costs->least() : 1);
  bend_price_ = rule.bend_cost / grid.cell_side(rule.units) * octile_.straight;
  bends_ahead_ = BendsAhead(rule.moves, rule.arrive);
  goals_.assign(ends.goals);
  if (stops == Stops::crossings) tracks_.reset(grid, rule, ends);
  cells_.reset(grid.shape);
  labels_.clear();
  queue_.clear();
  arrival_ = no_state;
  limit_ = {no_limit, no_limit};
}

Path HeadingSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends, Stops stops) {
  begin(grid, rule, ends, stops);
  for (const Cell start : ends.starts) {
    HeadingSet legal = moves_->legal[surroundings_of(grid.free(), start)];
    if (rule.leave) legal &= only(*rule.leave);
    for_each_bit(legal,
                 [&](int heading) { leave(start, all_headings[heading], {0, 0}, no_state); });
  }
  queue_.drain(limit_, [this](Offer offer) { settle(offer); });
  return arrival_ == no_state ? Path{} : trace(ends);
}

Path HeadingSearch::trace(Ends ends) const {
  Path path;
  State state = arrival_;
  for (; labels_[state].parent != no_state; state = labels_[state].parent)
    extend(path, cell_of(state));
  extend(path, cell_of(state));
  // Every start lies on a crossing, so the first one behind the first stop is the one that led
  // there.
  Cell start = cell_of(state);
  do {
    start = start - step_of(heading_in(state));
  } while (stops_ == Stops::crossings && std::ranges::count(ends.starts, start) == 0);
  extend(path, start);
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute
