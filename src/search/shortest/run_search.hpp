// Shortest route with four moves, by A* over runs. From one entry point the distance along a run is
// V-shaped, so a label is a run, a column and a distance; a run may need several. Only forks get
// labels: a corridor, in which each run meets one above and one below, is simply walked.
// Memory: the run table, 4 bytes a run and 48 bytes a label.
#pragma once

#include <cstdint>
#include <optional>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "base/queues/slot_queue.hpp"
#include "grid/path.hpp"
#include "index/run_table.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class RunSearch {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::four_moves, Need::least_cost, Need::several_ends, Need::end_costs};

  /// For one goal, and starts whose costs are whole numbers. Gives nothing if the effort runs out.
  std::optional<Path> find(const RunTable& runs, Ends ends, Effort& effort);

 private:
  /// Counts from 1; 0 is none.
  using LabelId = std::uint32_t;

  /// Where a route has got to.
  struct Entry {
    RunId run;
    Cell cell;
    std::uint32_t distance;
    /// The run before.
    RunId from;
  };
  struct Label {
    Entry entry;
    LabelId parent;
    /// The first run after the parent's.
    RunId by_way_of;
    LabelId next_on_run;
  };

  template <class Step>
  Entry walk(Entry entry, RunId next, Step step) const;
  void expand(LabelId id);
  void add(Entry entry, LabelId parent, RunId by_way_of);
  bool outdone(Entry entry, LabelId stop);
  Path trace(LabelId last) const;

  const RunTable* runs_ = nullptr;
  Cell goal_;
  RunId goal_run_ = 0;
  List<Label> labels_;
  /// The newest label of each run.
  Buffer<LabelId> newest_;
  SlotQueue<LabelId> queue_;
  /// The labels compared and the runs walked, since they were last counted as effort.
  std::int64_t looks_ = 0;
};

}  // namespace gridroute::search
