#pragma once

#include <cstdint>

#include "base/list.hpp"
#include "grid/bit_grid.hpp"

namespace gridroute::index {

using RunId = std::uint32_t;

/// A maximal stretch of free cells in a row.
struct Run {
  int first;
  int last;
  /// In the row above and the row below, the first run that does not end west of this one.
  RunId above;
  RunId below;
};

/// Every run of a grid, row by row. Each row ends in a stop, a run east of all cells, so a walk
/// along a row needs no other check. Memory: 16 bytes a run.
class RunTable {
 public:
  /// A change shifts the ids of all later runs.
  static constexpr bool patchable = false;

  explicit RunTable(const BitGrid& free);
  std::size_t bytes() const { return bytes_of(runs_, row_begins_); }

  /// The number of ids in use, stops included.
  RunId size() const { return static_cast<RunId>(runs_.size()); }
  const Run& operator[](RunId id) const { return runs_[id]; }

  /// The runs of a row are those from `row_begin` up to `row_stop`, excluded.
  RunId row_begin(int row) const { return row_begins_[row + 1]; }
  RunId row_stop(int row) const { return row_begins_[row + 2] - 1; }

  /// The run that holds a free cell.
  RunId run_at(Cell cell) const;

 private:
  void add_row(const BitGrid& free, int row);
  void link_to_row_above(int row);

  List<Run> runs_;
  List<RunId> row_begins_;
};

}  // namespace gridroute::index
