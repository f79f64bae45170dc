// Shortest route with four moves, by least detour. A route's length is the Manhattan distance plus
// twice its steps away from the goal. Level k holds the cells that k such steps reach, and each
// level is a flood in the directions towards the goal, 64 cells a word, depth first.
// Memory: two bits a cell and the work lists.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class DetourFlood {
 public:
  static constexpr Needs supports = bitmap_needs + Needs{Need::four_moves, Need::least_cost};

  /// Begins a search. `free` must outlive it.
  void begin(const BitGrid& free, Cell start, Cell goal);

  /// Goes on for at most `budget` words. Gives nothing if that was not enough.
  std::optional<Path> resume(std::int64_t budget);

 private:
  /// Cells of one word of the bitmap.
  struct Seeds {
    int row;
    int word;
    Word cells;
  };
  struct Marks {
    Word reached;
    Word odd_level;
  };

  void flood(Seeds seeds);
  void offer(std::vector<Seeds>& level, Seeds seeds);
  Word spread_towards_goal(int word, Word seeds, Word open) const;
  std::size_t index_of(Seeds seeds) const { return free_->word_of({seeds.row, 0}) + seeds.word; }
  bool reached(Cell cell) const;
  bool on_odd_level(Cell cell) const;
  bool precedes(Cell before, Cell cell) const;
  Path walk_back() const;

  const BitGrid* free_ = nullptr;
  Cell start_;
  Cell goal_;
  Buffer<Marks> marks_;
  std::vector<std::uint32_t> marked_;
  std::vector<Seeds> this_level_;
  std::vector<Seeds> next_level_;
  /// All ones on odd levels.
  Word parity_ = 0;
};

}  // namespace gridroute::search
