// `BlockSpread::rewind`. A route through a changed block costs at least the least label on that
// block's borders. So all lower labels stand, and the search is put back to where it had only
// those.
#include <algorithm>
#include <cmath>

#include "search/blocks/block_spread.hpp"

namespace gridroute::search {

bool BlockSpread::rewind(const IndexedGrid& grid, const Rule& rule, Travel travel,
                         std::span<const Window> changed) {
  steps_ = PlainSteps(grid, grid.free(), rule, travel);
  const double lowest = least_label_within(changed);
  if (lowest == 0) return false;
  if (lowest == HUGE_VAL) return true;

  std::erase_if(queue_, [&](Entry entry) {
    State& state = meet(entry.block);
    if (state.key >= lowest) state.waits = false;
    return entry.key >= lowest;
  });
  std::ranges::make_heap(queue_, std::less{});
  for (const Cell block : met_) {
    if (state_of(block).is_solved && highest_[blocks_.shape().index_of(block)] >= lowest)
      take_back(block, lowest);
  }
  return true;
}

double BlockSpread::least_label_within(std::span<const Window> windows) const {
  double least = HUGE_VAL;
  for (const Window& window : windows) {
    blocks_.touching(window).for_each_cell([&](Cell block) {
      if (state_of(block).has_seeds) least = 0;
      for (const Border border : all_borders)
        least = std::min(least, std::ranges::min(*labels_along(block, border)));
    });
  }
  return least;
}

/// The block is solved again if it has anything left to offer. Until then it owes its neighbours
/// labels of any height, so no later rewind may pass it over.
void BlockSpread::take_back(Cell block, double lowest) {
  bool has_offers = state_of(block).has_seeds;
  for (const Border border : all_borders) {
    for (double& label : edges_[place_of(block, border)]) {
      if (label >= lowest) label = HUGE_VAL;
      has_offers = has_offers || label < lowest;
    }
  }
  highest_[blocks_.shape().index_of(block)] = has_offers ? HUGE_VAL : -1;
  if (has_offers) wake(block, lowest);
}

}  // namespace gridroute::search
