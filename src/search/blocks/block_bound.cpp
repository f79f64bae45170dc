#include "search/blocks/block_bound.hpp"

#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "search/blocks/block_solver.hpp"

namespace gridroute::search {
namespace {

/// By landmark, the least potential that any of `cells` has. A route from any border reaches a cell
/// by way of a border of its block.
std::array<double, CostLandmarks::count> least_potentials(std::span<const Cell> cells,
                                                          const CostLandmarks& landmarks,
                                                          const PlainSteps& backwards) {
  std::array<double, CostLandmarks::count> least{};
  least.fill(CostLandmarks::greatest);
  for (const Cell cell : cells) {
    const Cell block = Blocks(backwards.free->shape()).block_of(cell);
    const Seed seed{cell, 0};
    const BlockAnswer rest = solve_block(backwards, {.block = block, .seeds = {&seed, 1}});
    for (const Border border : all_borders) {
      const CostLandmarks::Potentials& potentials = landmarks.along(block, border);
      for (int place = 0; place < Blocks::side; ++place) {
        const double way = rest.borders[number_of(border)][0][place] / landmarks.unit();
        for (int landmark = 0; landmark < CostLandmarks::count; ++landmark)
          least[landmark] = std::min(least[landmark], potentials[landmark][place] + way);
      }
    }
  }
  return least;
}

}  // namespace

BlockBound::BlockBound(const IndexedGrid& grid, const Rule& rule, Ends ends,
                       const CostLandmarks* landmarks)
    : boxes_(ends.goals),
      octile_(octile_in_cells(rule).scaled(share * (grid.costs ? grid.costs->least() : 1))),
      landmarks_(landmarks) {
  if (landmarks == nullptr) return;
  // A route crosses at most two blocks for each of its steps, and three more.
  const double tolerance = landmarks->tolerance();
  const double least = grid.costs->least() / landmarks->unit();
  rise_ = landmarks->unit() *
          (tolerance > 0 ? std::min(share, least / (least + 2 * tolerance)) : share);

  PlainSteps backwards(grid, grid.free(), rule, Travel::backwards);
  backwards.bend_cost = 0;
  const auto at_start = least_potentials(ends.starts.first(1), *landmarks, backwards);
  const auto at_goal = least_potentials(ends.goals, *landmarks, backwards);
  std::array<std::pair<double, int>, CostLandmarks::count> by_rise;
  for (int i = 0; i < CostLandmarks::count; ++i) by_rise[i] = {at_start[i] - at_goal[i], i};
  std::ranges::sort(by_rise);
  for (std::size_t i = 0; i < chosen_.size(); ++i) {
    using Float = std::numeric_limits<float>;
    const int landmark = by_rise[i].second;
    const double rounding = 4 * Float::epsilon() * std::abs(at_goal[landmark]) + Float::min();
    chosen_[i] = {landmark, static_cast<float>(at_goal[landmark] - rounding - 3 * tolerance)};
  }
}

}  // namespace gridroute::search
