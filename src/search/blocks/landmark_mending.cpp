#include "search/blocks/landmark_mending.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "search/blocks/block_solver.hpp"

namespace gridroute::search {
namespace {

/// For one landmark.
class Mending {
 public:
  Mending(CostLandmarks& landmarks, int landmark, const IndexedGrid& grid, const Rule& rule,
          Effort& effort)
      : landmarks_(landmarks),
        landmark_(landmark),
        steps_(grid, grid.free(), rule, CostLandmarks::travel_of(landmark)),
        blocks_(grid.shape),
        effort_(effort) {}

  void run() {
    for (const Cell block : landmarks_.wear.changed) solve(block);
    while (!queue_.empty() && !effort_.exhausted()) {
      const Cell block = queue_.extract(queue_.begin()).value().second;
      if (waiting_.erase(block) > 0) solve(block);
    }
  }

 private:
  /// A wall keeps its potential for the day that it opens, but offers nothing.
  Blocks::Edge costs_along(Cell block, Border border) const {
    const auto& potentials = landmarks_.along(block, border)[landmark_];
    Cell cell = Blocks::first_cell_of(block, border);
    Blocks::Edge costs;
    for (int place = 0; place < Blocks::side; ++place, ++(is_a_row(border) ? cell.col : cell.row)) {
      const double cost = landmarks_.cost_of(potentials[place]);
      costs[place] = cost < HUGE_VAL && (*steps_.free)[cell] ? cost : HUGE_VAL;
    }
    return costs;
  }

  void solve(Cell block) {
    std::array<Blocks::Edge, 4> before;
    BlockQuestion question{.block = block};
    for (const Border border : all_borders) {
      before[number_of(border)] = costs_along(block, border);
      question.borders[number_of(border)] = &before[number_of(border)];
    }
    const BlockAnswer answer = solve_block(steps_, question);
    effort_.spend(answer.work);
    for (const Border border : all_borders)
      lower(block, border, answer.borders[number_of(border)][0]);
  }

  /// What rounding alone accounts for is left, or it would spread over the whole grid.
  void lower(Cell block, Border border, const Blocks::Edge& costs) {
    const double overlooked = 0.75 * landmarks_.rounding() * landmarks_.unit();
    auto& potentials = landmarks_.along(block, border)[landmark_];
    double least = HUGE_VAL;
    for (int place = 0; place < Blocks::side; ++place) {
      if (costs[place] + overlooked >= landmarks_.cost_of(potentials[place])) continue;
      potentials[place] = landmarks_.record(landmark_, costs[place]);
      least = std::min(least, costs[place]);
    }
    const Cell next = block + way_over(border);
    if (least == HUGE_VAL || !blocks_.shape().contains(next)) return;
    queue_.emplace(least, next);
    waiting_.insert(next);
  }

  CostLandmarks& landmarks_;
  int landmark_;
  PlainSteps steps_;
  Blocks blocks_;
  std::set<std::pair<double, Cell>> queue_;
  std::set<Cell> waiting_;
  Effort& effort_;
};

}  // namespace

bool mend_landmarks(CostLandmarks& landmarks, const IndexedGrid& grid, const Rule& rule) {
  // The tolerance comes off each step of a bound. And once the changes could have covered the grid
  // a few times, the landmarks know too little of it.  Benchmark: live.
  constexpr double most_tolerance = 0.01;
  constexpr std::int64_t most_coverings = 4;
  const auto is_precise = [&] {
    return landmarks.rounding() * landmarks.unit() < most_tolerance * grid.costs->least();
  };
  CostLandmarks::Wear& wear = landmarks.wear;
  wear.blocks_mended += std::ssize(wear.changed);
  if (!is_precise() || wear.blocks_mended > most_coverings * Blocks(grid.shape).shape().area())
    return false;
  // About half of a survey. An edit that takes more has opened up so much that a new one is far
  // better.
  Effort effort(CostLandmarks::count * grid.shape.area());
  for (int landmark = 0; landmark < CostLandmarks::count; ++landmark) {
    Mending(landmarks, landmark, grid, rule, effort).run();
    if (effort.exhausted()) return false;
  }
  wear.changed.clear();
  return is_precise();
}

}  // namespace gridroute::search
