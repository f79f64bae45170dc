// Cheapest routes with plain steps, by a `BlockSpread`. They are read off the labels, so it gives
// way if the route has a step that adds nothing to them: one that is free of charge, or that
// rounding swallows.
// Memory: that of the spread, and 9 bytes a cell in the blocks that the routes cross.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/course.hpp"
#include "search/blocks/block_labels.hpp"
#include "search/blocks/block_spread.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class BlockSearch {
 public:
  /// But not a bend cost together with costs for the ends.
  static constexpr Needs supports =
      bitmap_needs + any_ends + square_move_needs +
      Needs{Need::costs, Need::least_cost, Need::end_costs, Need::bend_cost};
  static constexpr Work work_of_a_cell = 3;

  /// `landmarks` may be null. Gives nothing if it gives way, or if the effort runs out.
  std::optional<Course> find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                             const CostLandmarks* landmarks, Effort& effort);

  /// In cells, the cost of the route from `hub` to each of `others`; or if it travels backwards,
  /// from each to `hub`. The rule has no bend cost. A cost past its greatest may be too high.
  std::vector<double> find_costs(const IndexedGrid& grid, const Rule& rule, Cell hub,
                                 std::span<const Cell> others, Travel travel);
  /// The routes themselves.
  std::optional<std::vector<Course>> find_tree(const IndexedGrid& grid, const Rule& rule, Cell hub,
                                               std::span<const Cell> others, Travel travel);

  /// Labels each cell of any route whose cost ties with the least, which it gives; that is infinite
  /// if there is no route. Gives nothing if the effort runs out.
  std::optional<double> label_ties(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                   const CostLandmarks* landmarks, Effort& effort);
  BlockLabels& labels() { return labels_; }

 private:
  bool spread(const IndexedGrid& grid, const Rule& rule, BlockSpread::Job job,
              const CostLandmarks* landmarks, Effort& effort);
  void spread_from_hub(const IndexedGrid& grid, const Rule& rule, Ends ends, Travel travel);
  std::size_t best_goal(Ends ends) const;
  std::optional<Course> course_to(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                  Travel travel, std::size_t goal);

  BlockSpread spread_;
  BlockLabels labels_;
};

}  // namespace gridroute::search
