// Dijkstra's search or A* with whole blocks in place of cells (after Yap, Burch, Holte and
// Schaeffer, 2011). It solves the block that has been offered the least new label, and offers its
// borders to its neighbours. Most blocks are solved once. The labels are those of a search over
// cells, to the last bit.
// Memory: 1.3 bytes a cell in the blocks that it meets, since it keeps only their borders; with
// a bend cost, 8 bytes.
#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "base/list.hpp"
#include "grid/ends.hpp"
#include "index/indexed_grid.hpp"
#include "search/blocks/block_bound.hpp"
#include "search/blocks/block_solver.hpp"

namespace gridroute::search {

class BlockSpread {
 public:
  /// Gets the labels of a block each time that it is solved.
  using Watcher = std::function<void(Cell block, const Blocks::Cells& labels)>;

  struct Job {
    /// Blocked starts are passed over. There may be no goals.
    Ends ends;
    Travel travel = Travel::forwards;
    /// No cell need get a label through which a route costs this much, as far as `bound` knows.
    double limit = HUGE_VAL;
    const BlockBound* bound = nullptr;
    /// Otherwise it ends with the best goal, but for this share of that goal's cost.
    bool awaits_each_goal = false;
    double overrun = 0;
    Watcher watcher{};
    /// Whether it may be taken up again.
    bool is_kept = false;
  };

  /// Forgets the last search, and makes another. The grid must outlive its results. False if the
  /// effort runs out.
  bool run(const IndexedGrid& grid, const Rule& rule, const Job& job, Effort& effort);

  /// The same in parts, for a job that `is_kept`. `go_on` may be called again with other goals and
  /// another limit, even after it was stopped.
  void begin(const IndexedGrid& grid, const Rule& rule, const Job& job);
  bool go_on(const Job& job, Effort& effort);
  /// Moves over to a grid that differs from the last only within `changed`, and takes back each
  /// label that a route through there might have given. False if that is all of them.
  bool rewind(const IndexedGrid& grid, const Rule& rule, Travel travel,
              std::span<const Window> changed);

  /// The label of each goal. One at or past the limit may be too high.
  std::span<const double> goal_labels() const { return goal_labels_; }
  const PlainSteps& steps() const { return steps_; }
  const Blocks& blocks() const { return blocks_; }
  /// Whether the block may have labels.
  bool has_solved(Cell block) const {
    return blocks_.shape().contains(block) && state_of(block).is_solved;
  }
  /// The first of their layers.
  const Blocks::Edge* labels_along(Cell block, Border border) const {
    const bool is_known = state_of(block).is_solved || has_solved(block + way_over(border));
    return is_known ? &edges_[place_of(block, border)] : no_labels.data();
  }
  /// Works out the labels of any block again.
  void recall(Cell block, Blocks::Cells& cells) const;

 private:
  /// All zero for a block that the search has not met.
  struct State {
    /// Only if it `waits`.
    double key;
    bool is_met;
    bool waits;
    bool is_solved;
    bool has_seeds;
    bool has_goals;
    bool by_columns;
  };

  struct Entry {
    double key;
    Cell block;

    bool operator<(Entry other) const { return key > other.key; }
  };

  const State& state_of(Cell block) const { return states_[blocks_.shape().index_of(block)]; }
  std::size_t place_of(Cell block, Border border) const {
    return blocks_.edge_of(block, border) * steps_.layers();
  }
  void forget();
  void add_starts(Ends ends);
  void aim_at(const Job& job, Blocks::Cells& cells);
  double least_label_within(std::span<const Window> windows) const;
  void take_back(Cell block, double lowest);
  void label_goals(const Job& job, Cell block, const Blocks::Cells& cells);
  State& meet(Cell block);
  bool wake(Cell block, double key);
  void expect(Cell block) const;
  BlockQuestion question_for(Cell block) const;
  template <int lanes>
  [[GRIDROUTE_INLINE]] inline void hand_on(const BlockQuestion& question, const BlockAnswer& answer,
                                           const BlockBound* bound);

  PlainSteps steps_;
  Blocks blocks_;
  Buffer<State> states_;
  List<Cell> met_;
  /// Only those beside a block that `is_solved` mean anything.
  Buffer<Blocks::Edge> edges_;
  /// If it is kept, the highest label that each solved block has had on its borders.
  Buffer<double> highest_;
  /// Both in the order of their blocks. A goal is given by its place in the list.
  std::vector<Seed> seeds_;
  std::vector<std::pair<Cell, std::size_t>> goals_;
  std::vector<double> goal_labels_;
  std::size_t goals_awaited_ = 0;
  double limit_ = 0;
  /// A heap.
  std::vector<Entry> queue_;
};

}  // namespace gridroute::search
