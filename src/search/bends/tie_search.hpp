// The fewest bends among the cheapest routes. Another search first labels the cells with their
// least costs, so a step's *slack* is known: what it costs beyond the difference of its two labels.
// Level k then holds the cells from which k straight legs lead to a goal, with no more slack in all
// than the tolerance of costs allows. No cell needs a label for each direction.
// Memory: that of the other search, and 24 bytes for each cell of a tied route.
#pragma once

#include <optional>

#include "base/list.hpp"
#include "search/blocks/block_search.hpp"
#include "search/cell_table.hpp"
#include "search/weighted/cell_search.hpp"

namespace gridroute::search {

class TieSearch {
 public:
  static constexpr Needs supports = bitmap_needs + any_ends + square_move_needs +
                                    Needs{Need::costs, Need::least_cost, Need::fewest_bends};

  /// Gives nothing if the effort runs out.
  std::optional<Path> find(CellSearch& cheapest, const IndexedGrid& grid, const Rule& rule,
                           Ends ends, Effort& effort);
  std::optional<Path> find(BlockSearch& cheapest, const IndexedGrid& grid, const Rule& rule,
                           Ends ends, const CostLandmarks* landmarks, Effort& effort);

 private:
  using Node = CellTable::Number;

  struct Label {
    /// Of the way from here to the goal.
    double slack;
    /// The other end of the leg; for a goal, itself.
    Node next;
  };
  template <class CostLabels>
  class Legs;

  template <class CostLabels>
  std::optional<Path> find_among(CostLabels& costs, std::optional<double> least,
                                 const IndexedGrid& grid, const Rule& rule, Ends ends);
  Path trace(Node start) const;

  CellTable cells_;
  List<Label> labels_;
  Goals starts_;
};

}  // namespace gridroute::search
