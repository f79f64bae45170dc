// What stands behind a public `LiveGrid`, and is shared with its followers.
#pragma once

#include <mutex>

#include "base/process_lock.hpp"
#include "gridroute/live_grid.hpp"
#include "planner/live/editor.hpp"
#include "planner/live/journal.hpp"

namespace gridroute {

struct LiveGrid::Data {
  explicit Data(const Grid& grid) : editor(grid, planner::Editor::Preparation::kept) {}

  Grid snapshot() {
    const std::scoped_lock locked(lock);
    return editor.grid();
  }

  /// For the next two.
  base::ProcessLock lock;
  planner::Editor editor;
  planner::Journal journal;
};

}  // namespace gridroute
