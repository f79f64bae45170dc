#include "search/blocks/kept_search.hpp"

#include <algorithm>

#include "search/blocks/block_trace.hpp"

namespace gridroute::search {

void KeptSearch::note_change(Window window) {
  constexpr std::size_t most_changes = 1 << 14;
  if (changed_.size() == most_changes) forget();
  if (!goals_.empty()) changed_.push_back(window);
}

void KeptSearch::forget() {
  goals_.clear();
  changed_.clear();
}

std::optional<Course> KeptSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends) {
  const BlockSpread::Job job{.ends = ends.swapped(),
                             .travel = Travel::backwards,
                             .limit = search_limit(rule.max_cost / grid.cell_side(rule.units)),
                             .is_kept = true};
  if (!std::ranges::equal(goals_, ends.goals) ||
      !spread_.rewind(grid, rule, job.travel, changed_)) {
    forget();
    spread_.begin(grid, rule, job);
    goals_.assign(ends.goals.begin(), ends.goals.end());
  }
  changed_.clear();
  Effort effort;
  spread_.go_on(job, effort);

  const double label = spread_.goal_labels()[0];
  if (label >= job.limit) return Course{};
  labels_.reset(spread_);
  return path_back(labels_, grid, rule, job.travel, job.ends, {ends.starts[0], label});
}

}  // namespace gridroute::search
