// Fewest bends with four moves. Level k holds the cells that k straight legs reach; each level
// floods whole rows and columns from the one before, on tiles of 8×8 cells. A cell is flooded once
// along each axis, and its level modulo 3 is enough to walk the route back.
// Memory: a byte for each cell of the tiles reached.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

  /// For each of `straight_headings`, the bends that it takes to set off so: 0 to 2, and 0 for one.
  using Turns = std::array<int, 4>;
  /// A route that ends with a certain heading, and its bends beyond the fewest: 0 or 1.
  struct Arrival {
    Path path;
    int more_bends;
  };
  using Arrivals = std::array<std::optional<Arrival>, 4>;

  /// The routes between two cells for each last heading, but for those that are no better than
  /// turning at the goal. Here level k holds the cells that k bends reach.
  Arrivals find_arrivals(const Tiles& tiles, Cell start, Turns turns, Cell goal);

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

  static Axis axis_of(Heading heading) {
    return step_of(heading).rows == 0 ? along_rows : along_columns;
  }

  void forget(const Tiles& tiles);
  void add_start(const Tiles& tiles, Cell cell);
  void add_seed(const Tiles& tiles, Cell cell, std::int64_t level, Axis axis);
  /// False if it has no seeds.
  bool flood_level(const Tiles& tiles, std::int64_t level, Effort& effort);
  template <Axis axis>
  void flood(const Tiles& tiles, std::int64_t level, Effort& effort);
  int code_at(const Tiles& tiles, Cell cell) const;
  Cell leg_start(const Tiles& tiles, Cell end, std::int64_t level) const;

  /// What `find_arrivals` has been asked.
  struct Departure {
    Cell start;
    Turns turns;
  };
  std::optional<Cell> leg_start(const Tiles& tiles, Departure from, Cell end, std::int64_t level,
                                Heading heading) const;
  Path path_to(const Tiles& tiles, Departure from, Cell end, std::int64_t level,
               Heading heading) const;
  std::optional<Arrival> arrival(const Tiles& tiles, Departure from, Cell goal, std::int64_t level,
                                 Heading heading) const;

  Buffer<Marks> marks_;
  TileList marked_;
  /// By the level's parity and axis: the tiles that have seeds.
  std::array<std::array<TileList, 2>, 2> seeded_;
  TileList spilled_;
};

}  // namespace gridroute::search
