// The fewest bends among the shortest routes with four moves. The detour flood says which steps lie
// on shortest routes, and level k holds the cells from which k straight legs of such steps lead to
// the goal. Both go 64 cells a word. Memory: that of the detour flood, and two bits a cell.
#pragma once

#include <vector>

#include "base/list.hpp"
#include "search/shortest/detour_flood.hpp"

namespace gridroute::search {

class TieFlood {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::four_moves, Need::least_cost, Need::fewest_bends};

  Path find(DetourFlood& shortest, const BitGrid& free, Ends ends);

 private:
  /// Cells of one word of the bitmap.
  struct Cells {
    int row;
    int word;
    Word bits;
  };
  struct Marks {
    /// The cells of the earlier levels, and those of the last.
    Word earlier;
    Word last;
  };

  Marks& marks_of(int row, int word) { return marks_[(row + 1) * stride_ + 1 + word]; }
  bool has(Word Marks::* level, Cell cell) {
    return (marks_of(cell.row, cell.col >> 6).*level & bit_at(cell.col)) != 0;
  }
  Word add(Cells cells);
  void add_legs(Cells from, Heading back);
  void add_level();
  void drop_level();
  Cell end_of_leg(Cell cell);

  const DetourFlood* shortest_ = nullptr;
  /// The marks lie as the words of the bitmap do.
  std::size_t stride_ = 0;
  Buffer<Marks> marks_;
  /// The words of each level, and where each level begins. The last level's bits are in the marks.
  List<Cells> levels_;
  std::vector<std::size_t> level_begins_;
  Effort effort_;
};

}  // namespace gridroute::search
