#include "search/any_angle/smoothing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/effort.hpp"
#include "grid/lines/line_model.hpp"
#include "grid/lines/plain_view.hpp"

namespace gridroute::search {
namespace {

/// A waypoint, with the leg that ends at it. The first and the last are pinned.
struct Knot {
  bool may_change() const { return !is_pinned && !is_settled; }

  Cell cell;
  bool is_pinned = false;
  bool is_stop = false;
  std::optional<Direction> jump{};
  LegMeasures leg{};
  /// Whether it has been looked at since it or a neighbour last changed.
  bool is_settled = false;
};

std::vector<Knot> knots_of(const IndexedGrid& grid, const Rule& rule, const Course& course) {
  const Lattice lattice = grid.lattice(rule);
  std::vector<Knot> knots{{course.waypoints.front(), true}};
  auto stop = rule.via.begin();
  const auto note_stops = [&] {
    for (; stop != rule.via.end() && *stop == knots.back().cell; ++stop)
      knots.back().is_pinned = knots.back().is_stop = true;
  };
  note_stops();
  std::int64_t steps_left = 0;
  course.for_each_leg(lattice,
                      [&](Cell /*from*/, Cell /*to*/, Leg leg) { steps_left += leg.steps; });
  Direction came = no_direction;
  Effort effort;
  course.for_each_step(lattice, [&](Cell from, Cell to, Direction direction) {
    effort.spend(10);
    const bool jumps = direction == no_direction || lattice.crosses_edge(from, direction);
    const bool is_bound = (--steps_left == 0 && !rule.arrives().empty()) ||
                          (knots.size() == 1 && !rule.leaves().empty());
    const bool stays = jumps || is_bound || !grid.free()[from] || !grid.free()[to];
    knots.back().is_pinned |= stays;
    if (std::exchange(came, direction) == direction && !knots.back().is_pinned) knots.pop_back();
    knots.push_back({to, stays, false, jumps ? std::optional(direction) : std::nullopt});
    note_stops();
  });
  knots.back().is_pinned = true;
  return knots;
}

class Smoother {
 public:
  Smoother(const IndexedGrid& grid, Units units, std::vector<Knot> knots)
      : free_(grid.free()), model_(grid, units), knots_(std::move(knots)) {
    for (std::size_t i = 1; i < knots_.size(); ++i) {
      if (!knots_[i].jump)
        knots_[i].leg = model_(centre_of(knots_[i - 1].cell), centre_of(knots_[i].cell));
    }
  }

  std::vector<Knot> run() && {
    constexpr int most_rounds = 12;
    drop_bends();
    for (int round = 0; round < most_rounds && move_and_cut_bends(); ++round) drop_bends();
    return std::move(knots_);
  }

 private:
  void drop_bends() {
    while (drop_some_bends()) check_deadline();
  }

  /// The knot after one that goes waits for the next pass, so that legs grow by doubling.
  bool drop_some_bends() {
    std::vector<Knot> kept;
    bool has_dropped = false;
    for (std::size_t i = 0; i < knots_.size(); ++i) {
      has_dropped =
          !has_dropped && knots_[i].may_change() && drop(kept.back(), knots_[i], knots_[i + 1]);
      if (!has_dropped) kept.push_back(knots_[i]);
    }
    knots_.swap(kept);
    return knots_.size() < kept.size();
  }

  bool move_and_cut_bends() {
    std::vector<Knot> done;
    bool any_changed = false;
    for (std::size_t i = 0; i < knots_.size(); ++i) {
      if (!knots_[i].may_change()) {
        done.push_back(knots_[i]);
      } else if (const std::size_t before = done.size() - 1;
                 move_or_cut(done, knots_[i], knots_[i + 1])) {
        done[before].is_settled = knots_[i + 1].is_settled = false;
        any_changed = true;
      }
    }
    knots_ = std::move(done);
    return any_changed;
  }

  /// Nothing unless it is in plain view.
  std::optional<LegMeasures> leg_between(Cell from, Cell to) {
    effort_.spend(20 + 4 * Work{manhattan(from, to)});
    if (from == to || !is_in_plain_view(free_, from, to)) return std::nullopt;
    return model_(centre_of(from), centre_of(to));
  }

  /// Whether new legs cost no more than old ones, and are shorter by at least `gain`.
  static bool is_better(LegMeasures legs, LegMeasures old, double gain) {
    constexpr double rounding = 1 + 1e-13;
    return legs.cost <= old.cost * rounding && legs.length + gain <= old.length * rounding;
  }

  bool drop(Knot& before, const Knot& knot, Knot& next) {
    const std::optional<LegMeasures> leg = leg_between(before.cell, next.cell);
    if (!leg || !is_better(*leg, knot.leg + next.leg, 0)) return false;
    next.leg = *leg;
    before.is_settled = next.is_settled = false;
    return true;
  }

  /// Adds to `done` what takes the knot's place, and says whether that is a change.
  bool move_or_cut(std::vector<Knot>& done, Knot knot, Knot& next) {
    const bool moved = move(done.back().cell, knot, next);
    if (cut(done, knot, next)) return true;
    knot.is_settled = !moved;
    done.push_back(knot);
    return moved;
  }

  /// Tries strides in each direction and along both legs, from long ones to single steps.
  bool move(Cell before, Knot& knot, Knot& next) {
    const Cell first = knot.cell;
    const auto longest = static_cast<unsigned>(
        std::max(chebyshev(before, knot.cell), chebyshev(knot.cell, next.cell)));
    const auto try_at = [&](Cell cell) { return try_move(before, knot, next, cell); };
    for (int stride = static_cast<int>(std::bit_floor(longest)) / 2; stride > 0;) {
      const bool moved =
          try_at(along(knot.cell, before, stride)) || try_at(along(knot.cell, next.cell, stride)) ||
          std::ranges::any_of(heading_steps,
                              [&](Offset step) { return try_at(knot.cell + step * stride); });
      if (!moved) stride /= 2;
    }
    return knot.cell != first;
  }

  bool try_move(Cell before, Knot& knot, Knot& next, Cell cell) {
    constexpr double least_gain = 1e-3;
    const auto straight = [&](Cell by) {
      const LineMetric metric = model_.metric();
      return metric(centre_of(before), centre_of(by)) + metric(centre_of(by), centre_of(next.cell));
    };
    if (!free_.shape().contains(cell) || !free_[cell] || straight(cell) >= straight(knot.cell))
      return false;
    const std::optional<LegMeasures> in = leg_between(before, cell);
    const std::optional<LegMeasures> out = in ? leg_between(cell, next.cell) : std::nullopt;
    if (!out || !is_better(*in + *out, knot.leg + next.leg, least_gain)) return false;
    knot = {.cell = cell, .leg = *in};
    next.leg = *out;
    return true;
  }

  /// Puts two bends in place of one, as far down its legs as will do. That has to be worth a bend.
  bool cut(std::vector<Knot>& done, const Knot& knot, Knot& next) {
    constexpr double least_gain = 0.1;
    const Cell before = done.back().cell;
    const int shorter = std::min(chebyshev(before, knot.cell), chebyshev(knot.cell, next.cell));
    for (int stride = shorter * 3 / 4; stride > 0; stride = stride * 2 / 3) {
      const Cell one = along(knot.cell, before, stride);
      const Cell two = along(knot.cell, next.cell, stride);
      const std::optional<LegMeasures> across = leg_between(one, two);
      const std::optional<LegMeasures> in = across ? leg_between(before, one) : std::nullopt;
      const std::optional<LegMeasures> out = in ? leg_between(two, next.cell) : std::nullopt;
      if (!out || !is_better(*in + *across + *out, knot.leg + next.leg, least_gain)) continue;
      done.insert(done.end(), {{.cell = one, .leg = *in}, {.cell = two, .leg = *across}});
      next.leg = *out;
      return true;
    }
    return false;
  }

  /// The cell that is so many steps along the way between two, or else the second.
  static Cell along(Cell from, Cell to, int steps) {
    const double share = std::min(1.0 * steps / chebyshev(from, to), 1.0);
    const auto part_of = [share](int whole) {
      return static_cast<int>(std::lround(whole * share));
    };
    return from + Offset{part_of(to.row - from.row), part_of(to.col - from.col)};
  }

  const BitGrid& free_;
  LineModel model_;
  std::vector<Knot> knots_;
  Effort effort_;
};

}  // namespace

Course smoothed(const IndexedGrid& grid, const Rule& rule, const Course& course) {
  const std::vector<Knot> knots = Smoother(grid, rule.units, knots_of(grid, rule, course)).run();
  Course result;
  result.escaped = course.escaped;
  Path& cells = result.waypoints;
  for (std::size_t i = 0; i < knots.size(); ++i) {
    const Knot& knot = knots[i];
    if (knot.jump) result.jumps.push_back({cells.size() - 1, *knot.jump});
    const bool is_plain =
        i > 0 && i + 1 < knots.size() && !knot.is_stop && !knot.jump && !knots[i + 1].jump;
    if (is_plain && goes_straight(knot.cell - cells.back(), knots[i + 1].cell - knot.cell))
      continue;
    cells.push_back(knot.cell);
    result.line.push_back(centre_of(knot.cell));
  }
  return result;
}

}  // namespace gridroute::search
