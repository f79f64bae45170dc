// Shortest route with four moves, by least detour. A route's length is the Manhattan distance plus
// twice its steps away from the goal. Level k holds the cells that k such steps reach, and each
// level is a flood in the directions towards the goal, 64 cells a word, depth first.
// Of several starts, each joins in on the level of its own least length.
// Memory: two bits a cell and the work lists; three if routes may be of odd and of even length.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "grid/bit_grid.hpp"
#include "grid/path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class DetourFlood {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::four_moves, Need::least_cost, Need::several_ends, Need::end_costs};
  static constexpr Work work_of_a_word = 8;

  /// Begins a search for one goal. The starts' costs are whole numbers. `free` must outlive it.
  void begin(const BitGrid& free, Ends ends);

  /// Gives nothing if the effort runs out, and may then be called again.
  std::optional<Path> resume(Effort& effort);

  /// After a route has been found from one start: also reaches the cells of all that are as short.
  void flood_ties(Effort& effort);
  /// Then, the reached cells of a word from which a step `back` is a step nearer the start.
  Word leading_back(int row, int word, Heading back) const;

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

  struct Start {
    /// That of a route from it without a detour.
    std::int64_t length;
    Cell cell;
  };

  bool begin_level();
  void flood(Seeds seeds);
  void offer(std::vector<Seeds>& level, Seeds seeds);
  Word spread_towards_goal(int word, Word seeds, Word open) const;
  std::size_t index_of(Seeds seeds) const { return free_->word_of({seeds.row, 0}) + seeds.word; }
  bool reached(Cell cell) const;
  bool on_odd_level(Cell cell) const;
  bool of_odd_length(Cell cell) const;
  bool precedes(Cell before, Cell cell) const;
  Path walk_back() const;

  const BitGrid* free_ = nullptr;
  Cell goal_;
  /// Those that have not joined in yet, the longest first.
  std::vector<Start> starts_;
  Buffer<Marks> marks_;
  /// Whether the starts' lengths differ in parity; and then, the cells reached with an odd length.
  bool mixed_ = false;
  Buffer<Word> odd_lengths_;
  std::vector<std::uint32_t> marked_;
  /// The length of the routes of this level; and the seeds for it, for one step more, and for two.
  std::int64_t length_ = 0;
  std::vector<Seeds> this_level_;
  std::vector<Seeds> level_between_;
  std::vector<Seeds> next_level_;
  /// All ones on odd levels.
  Word parity_ = 0;
};

}  // namespace gridroute::search
