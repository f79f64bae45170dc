#include "search/shortest/run_search.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

namespace gridroute::search {

/// Steps into `next`, and on along its corridor to a fork, a dead end or the goal's run. Calls
/// `step` with the two cells of each step to another row.
template <class Step>
RunSearch::Entry RunSearch::walk(Entry entry, RunId next, Step step) const {
  const RunTable& runs = *runs_;
  const int way = next > entry.run ? 1 : -1;
  while (true) {
    const Run& run = runs[next];
    const Cell cell{entry.cell.row + way, std::clamp(entry.cell.col, run.first, run.last)};
    step(entry.cell, cell);
    entry = {next, cell, entry.distance + std::abs(cell.col - entry.cell.col) + 1, entry.run};
    const auto meets = [&](RunId other) { return runs[other].first <= run.last; };
    next = way > 0 ? run.below : run.above;
    const RunId behind = way > 0 ? run.above : run.below;
    if (entry.run == goal_run_ || !meets(next) || meets(next + 1) || meets(behind + 1))
      return entry;
  }
}

/// Whether a label of the run that is newer than `stop` reaches the cell as soon.
inline bool RunSearch::outdone(Entry entry, LabelId stop) {
  for (LabelId id = newest_[entry.run]; id != stop; id = labels_[id].next_on_run, ++looks_) {
    const Entry& other = labels_[id].entry;
    if (std::uint64_t{other.distance} + std::abs(other.cell.col - entry.cell.col) <= entry.distance)
      return true;
  }
  return false;
}

inline void RunSearch::add(Entry entry, LabelId parent, RunId by_way_of) {
  labels_.push_back({entry, parent, by_way_of, newest_[entry.run]});
  newest_[entry.run] = static_cast<LabelId>(labels_.size() - 1);
  queue_.push(std::int64_t{entry.distance} + manhattan(entry.cell, goal_), newest_[entry.run]);
}

inline void RunSearch::expand(LabelId id) {
  const RunTable& runs = *runs_;
  const Entry entry = labels_[id].entry;
  const Run run = runs[entry.run];
  for (const RunId first : {run.above, run.below}) {
    for (RunId next = first; runs[next].first <= run.last; ++next) {
      if (next == entry.from) continue;
      const Entry end = walk(entry, next, [](Cell, Cell) {});
      looks_ += std::abs(end.cell.row - entry.cell.row);
      if (!outdone(end, 0)) add(end, id, next);
    }
  }
}

std::optional<Path> RunSearch::find(const RunTable& runs, Ends ends, Effort& effort) {
  constexpr Work work_of_a_label = 20;
  constexpr Work work_of_a_look = 3;
  for (const Label& label : std::views::drop(labels_, 1)) newest_[label.entry.run] = 0;
  labels_.clear();
  labels_.push_back({});
  newest_.grow_to(runs.size());
  queue_.clear(1);
  looks_ = 0;
  runs_ = &runs;
  goal_ = ends.goals[0];
  goal_run_ = runs.run_at(goal_);

  for (std::size_t i = 0; i < ends.starts.size(); ++i) {
    const RunId run = runs.run_at(ends.starts[i]);
    add({run, ends.starts[i], static_cast<std::uint32_t>(ends.start_cost(i)), run}, 0, run);
  }
  std::optional<Path> path = Path{};
  std::int64_t limit = SlotQueue<LabelId>::no_limit;
  queue_.drain(limit, [&](LabelId id) {
    const Entry entry = labels_[id].entry;
    if (entry.run == goal_run_ ||
        !effort.spend(work_of_a_label + work_of_a_look * std::exchange(looks_, 0))) {
      path = entry.run == goal_run_ ? std::optional(trace(id)) : std::nullopt;
      limit = 0;
    } else if (!outdone(entry, id)) {
      expand(id);
    }
  });
  return path;
}

Path RunSearch::trace(LabelId last) const {
  std::vector<LabelId> chain;
  LabelId root = last;
  for (; labels_[root].parent != 0; root = labels_[root].parent) chain.push_back(root);
  Path path{labels_[root].entry.cell};
  for (const LabelId id : std::views::reverse(chain)) {
    const Label& label = labels_[id];
    walk(labels_[label.parent].entry, label.by_way_of, [&](Cell from, Cell to) {
      if (from.col == to.col) return;
      extend(path, from);
      extend(path, {from.row, to.col});
    });
    extend(path, label.entry.cell);
  }
  extend(path, goal_);
  return path;
}

}  // namespace gridroute::search
