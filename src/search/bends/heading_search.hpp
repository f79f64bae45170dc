// The best route under any rule, by A* over cell and heading; one label a cell would not do. Its
// estimates count the bends still needed. With four moves and no costs it may keep to `Tracks`, and
// stop only where two cross.
// Memory: 16 bytes for each heading of each cell at which it stops, and 12 for the cell.
#pragma once

#include <cstdint>
#include <vector>

#include "base/queues/heap_queue.hpp"
#include "grid/moves/bends_ahead.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "index/indexed_grid.hpp"
#include "search/bends/tracks.hpp"
#include "search/cell_table.hpp"
#include "search/goals.hpp"

namespace gridroute {

class HeadingSearch {
 public:
  enum class Stops : std::uint8_t { every_cell, crossings };

  Path find(const IndexedGrid& grid, const Rule& rule, Ends ends, Stops stops);

 private:
  /// A cell's number times the number of moves, plus the heading's place among them.
  using State = std::uint32_t;
  static constexpr State no_state = ~State{0};

  /// The cost includes the bends' price.
  struct Score {
    double cost;
    std::uint32_t bends;
  };
  struct Label {
    double cost;
    std::uint32_t bends;
    State parent;

    Score score() const { return {cost, bends}; }
  };
  /// What the rule minimizes first, and second.
  struct Rank {
    double first;
    double second;

    friend bool operator<(Rank a, Rank b) {
      return a.first < b.first || (a.first == b.first && a.second < b.second);
    }
    friend bool operator<=(Rank a, Rank b) { return !(b < a); }
  };
  struct Offer {
    State state;
    std::uint32_t bends;
    double cost;
  };

  void begin(const IndexedGrid& grid, const Rule& rule, Ends ends, Stops stops);
  void settle(Offer offer);
  void leave(Cell cell, Heading heading, Score score, State parent);
  double toll(Cell from, Cell to) const;
  Score estimate(Cell cell, Heading heading, Score score) const;
  bool better(Score a, Score b) const;
  bool outdone(State state, Score score) const;
  Rank rank_of(Score score) const;
  Path trace(Ends ends) const;

  State state_of(Cell cell, Heading heading);
  Cell cell_of(State state) const { return cells_[state >> heading_bits_]; }
  Heading heading_in(State state) const { return all_headings[state << (3 - heading_bits_) & 7]; }

  const IndexedGrid* grid_ = nullptr;
  Rule rule_;
  Stops stops_ = Stops::every_cell;
  const MoveTable* moves_ = nullptr;
  int heading_bits_ = 2;
  bool bends_first_ = false;
  /// Costs are counted in the units of `octile_`.
  Octile octile_;
  Octile heuristic_;
  double bend_price_ = 0;
  BendsAhead bends_ahead_;

  Goals goals_;
  Tracks tracks_;
  CellTable cells_;
  std::vector<Label> labels_;
  HeapQueue<Offer, Rank> queue_;
  /// The best arrival so far, and the rank past which no better one can come.
  State arrival_ = no_state;
  Rank limit_{};
};

}  // namespace gridroute
