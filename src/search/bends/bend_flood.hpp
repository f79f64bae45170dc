// Fewest bends with four moves. Level k holds the cells that k straight legs reach; each level
// floods whole rows and columns from the one before, on tiles of 8×8 cells. A cell is flooded once
// along each axis, and its level modulo 3 is enough to walk the route back.
// Memory: a byte for each cell of the tiles reached.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/effort.hpp"
#include "grid/path.hpp"
#include "index/tiles.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class BendFlood {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::costs, Need::four_moves, Need::fewest_bends, Need::bend_cost} +
      any_ends;

  /// Each level looks at every goal, so they should be the fewer.
  Path find(const Tiles& tiles, Ends ends);

 private:
  enum Axis : std::uint8_t { along_rows, along_columns };

  struct Marks {
    /// By axis: the cells that have been flooded along it.
    std::array<Word, 2> flooded;
    /// By the level's parity and axis: the cells to flood from.
    std::array<std::array<Word, 2>, 2> seeds;
    /// The two bits of `level_code`; 0 for a cell not yet reached.
    Word code_low;
    Word code_high;
  };

  static int level_code(std::int64_t level) { return 1 + static_cast<int>(level % 3); }

  void begin(const Tiles& tiles, std::span<const Cell> starts);
  template <Axis axis>
  void flood(const Tiles& tiles, std::int64_t level, Effort& effort);
  int code_at(const Tiles& tiles, Cell cell) const;
  Cell leg_start(const Tiles& tiles, Cell end, std::int64_t level) const;

  Buffer<Marks> marks_;
  TileList marked_;
  /// By the level's parity and axis: the tiles that have seeds.
  std::array<std::array<TileList, 2>, 2> seeded_;
  TileList spilled_;
};

}  // namespace gridroute::search
