// Cheapest routes to the same goals from one start after another, on a grid that is edited in
// between. It spreads backwards from the goals, and keeps its labels. An edit takes back only those
// that are as high as its own, so one near the start costs a thin band of blocks.
// Memory: that of a `BlockSearch`.
#pragma once

#include <optional>
#include <vector>

#include "search/blocks/block_search.hpp"

namespace gridroute::search {

class KeptSearch {
 public:
  static constexpr Needs supports = BlockSearch::supports - Needs{Need::bend_cost, Need::end_costs};

  /// The steps within `window` may now cost something else.
  void note_change(Window window);
  void forget();

  /// For one start, and always the same rule. It gives way as a `BlockSearch` does. If it is
  /// stopped, the next call goes on from there.
  std::optional<Course> find(const IndexedGrid& grid, const Rule& rule, Ends ends);

 private:
  BlockSpread spread_;
  BlockLabels labels_;
  /// Empty if nothing is kept.
  std::vector<Cell> goals_;
  std::vector<Window> changed_;
};

}  // namespace gridroute::search
