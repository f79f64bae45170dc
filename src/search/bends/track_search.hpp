// The best route with four moves and no costs, where bends or headings count. It is the general
// search on a smaller graph, whose steps follow `Tracks` from one crossing to the next.
// Memory: 76 bytes for each crossing that it meets.
#pragma once

#include "search/bends/tracks.hpp"
#include "search/general/cell_graph.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class TrackSearch {
 public:
  static constexpr Needs supports =
      bitmap_needs + direction_needs + Needs{Need::four_moves, Need::least_cost} + any_ends;

  /// For a grid that `transposes_well`. Gives nothing if the effort runs out.
  std::optional<Course> find(GeneralCellSearch& search, const IndexedGrid& grid, const Rule& rule,
                             Ends ends, Effort& effort);

 private:
  Tracks tracks_;
};

}  // namespace gridroute::search
