// Shortest route where all steps are 1 long but need not lead back or lie on squares: four moves
// among one-way cells, or hexagons, and either with links. It is breadth first on tiles of 8×8
// cells. A *front* is all the cells of one cost; the next is 1 dearer, and a link starts a front of
// its own. Memory: half a byte for each cell of the tiles reached, and about 4 bytes a cell for the
// old fronts.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "grid/course.hpp"
#include "index/indexed_grid.hpp"
#include "index/tiles.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class TileFlood {
 public:
  static constexpr Needs supports =
      bitmap_needs + any_ends +
      Needs{Need::four_moves, Need::hex_moves, Need::exits, Need::links, Need::least_cost};

  /// Gives nothing if the effort runs out.
  std::optional<Course> find(const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort);

 private:
  struct Cells {
    Word cells;
    std::uint32_t tile;
  };

  struct Marks {
    Word reached;
    /// Those of the front that is being gathered.
    Word gathered;
    /// The goals, and where links begin.
    Word notable;
    /// 1 + its place in `leavers_`, or 0.
    std::uint32_t leavers;
  };

  /// For each move within a 3×3 block, row by row: the cells of a tile that may make it.
  using Leavers = std::array<Word, 9>;

  class Run;

  Buffer<Marks> marks_;
  TileList marked_;
  TileList gathering_;
  /// The fronts that have been settled, one after the other.
  List<Cells> settled_;
  List<Leavers> leavers_;
};

}  // namespace gridroute::search
