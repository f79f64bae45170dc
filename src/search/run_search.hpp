// Shortest route with four moves, by A* over runs. From one entry point the distance along a run is
// V-shaped, so a label is a run, a column and a distance; a run may need several. Open space costs
// one label a row, however wide it is and however long the detour.
// Needs: no costs.  Memory: the run table, 4 bytes a run and 28 bytes a label.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/run_table.hpp"
#include "search/path.hpp"

namespace gridroute {

class RunSearch {
 public:
  /// Gives nothing if the runs need so many labels that a search over cells would be faster.
  std::optional<Path> find(const RunTable& runs, Shape shape, Cell start, Cell goal);

 private:
  /// Counts from 1; 0 is none.
  using LabelId = std::uint32_t;

  struct Label {
    RunId run;
    Cell entry;
    std::uint32_t distance;
    LabelId parent;
    LabelId next_on_run;
    LabelId next_in_bucket;
  };

  void expand(const RunTable& runs, LabelId id);
  void add(RunId run, Cell entry, std::uint32_t distance, LabelId parent);
  bool outdone(RunId run, int col, std::uint32_t distance, LabelId stop);
  LabelId& bucket_for(std::uint64_t estimate);
  Path trace(LabelId last) const;

  Cell goal_;
  std::vector<Label> labels_;
  /// The newest label of each run.
  Buffer<LabelId> newest_;
  /// A ring of stacks. Estimates rise in steps of 2, by at most twice the grid's width and 2.
  std::vector<LabelId> buckets_;
  std::size_t waiting_ = 0;
  std::int64_t comparisons_ = 0;
};

}  // namespace gridroute
