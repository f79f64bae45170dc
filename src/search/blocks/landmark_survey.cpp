#include "search/blocks/landmark_survey.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "index/landmark_places.hpp"
#include "index/regions.hpp"
#include "search/blocks/block_spread.hpp"
#include "search/blocks/landmark_mending.hpp"

namespace gridroute::search {
namespace {

/// The cell nearest `place` in each region that is larger than a block, and deserves one.
std::vector<Cell> nearest_in_each_region(const IndexedGrid& grid, const Regions& regions,
                                         Cell place) {
  struct Nearest {
    Cell cell{};
    double squared = HUGE_VAL;
    std::int64_t area = 0;
  };
  std::vector<Nearest> nearest(regions.count());
  const RunTable& runs = grid.runs();
  Effort effort;
  for (int row = 0; row < grid.shape.rows; ++row) {
    for (RunId run = runs.row_begin(row); run < runs.row_stop(row); ++run, effort.spend(4)) {
      const Cell cell{row, std::clamp(place.col, runs[run].first, runs[run].last)};
      const double rows = row - place.row;
      const double cols = cell.col - place.col;
      Nearest& best = nearest[regions.of(run)];
      best.area += runs[run].last - runs[run].first + 1;
      if (rows * rows + cols * cols < best.squared)
        best = {cell, rows * rows + cols * cols, best.area};
    }
  }
  std::int64_t largest = 0;
  for (const Nearest& best : nearest) largest = std::max(largest, best.area);
  std::vector<Cell> cells;
  for (const Nearest& best : nearest) {
    if (best.area > Blocks::side * Blocks::side && deserves_landmarks(best.area, largest))
      cells.push_back(best.cell);
  }
  return cells;
}

/// What the search has not reached is in a region without a landmark.
void note_potentials(CostLandmarks& landmarks, int landmark, const BlockSpread& spread) {
  const Shape blocks = spread.blocks().shape();
  const auto potential = [&](double cost) { return landmarks.record(landmark, cost); };
  Effort effort;
  for (int row = 0; row < blocks.rows; ++row) {
    for (int col = 0; col < blocks.cols; ++col, effort.spend(50)) {
      for (const Border border : all_borders) {
        // The next block writes the borders that it shares.
        const Cell next = Cell{row, col} + way_over(border);
        if (next > Cell{row, col} && blocks.contains(next)) continue;
        std::ranges::transform(*spread.labels_along({row, col}, border),
                               landmarks.along({row, col}, border)[landmark].begin(), potential);
      }
    }
  }
}

}  // namespace

CostLandmarks survey_landmarks(const IndexedGrid& grid, const Rule& rule,
                               std::unique_ptr<CostLandmarks> outdated) {
  const Rule steps{.moves = rule.moves, .corners = rule.corners, .charge = rule.step_charge()};
  if (outdated && mend_landmarks(*outdated, grid, steps)) return std::move(*outdated);
  outdated.reset();

  const Costs& costs = *grid.costs;
  const double unit = std::isnormal(costs.least()) ? costs.least() : costs.mean();
  CostLandmarks landmarks(Blocks(grid.shape), std::isnormal(unit) ? unit : 1);
  const Regions& regions = grid.regions(contact_under(rule));
  BlockSpread spread;
  for (int landmark = 0; landmark < CostLandmarks::count; ++landmark) {
    const Travel travel = CostLandmarks::travel_of(landmark);
    const std::vector<Cell> cells = nearest_in_each_region(
        grid, regions, place_on_the_edge(grid.shape, landmark, CostLandmarks::count));
    Effort effort;
    spread.run(grid, steps, {.ends = {cells, {}}, .travel = travel}, effort);
    note_potentials(landmarks, landmark, spread);
    report_progress({"landmarks", landmark + 1, CostLandmarks::count});
  }
  return landmarks;
}

}  // namespace gridroute::search
