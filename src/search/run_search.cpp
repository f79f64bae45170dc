#include "search/run_search.hpp"

#include <algorithm>
#include <bit>

namespace gridroute {

inline RunSearch::LabelId& RunSearch::bucket_for(std::uint64_t estimate) {
  return buckets_[estimate / 2 & (buckets_.size() - 1)];
}

/// Whether a label of the run that is newer than `stop` reaches `col` within `distance`.
inline bool RunSearch::outdone(RunId run, int col, std::uint32_t distance, LabelId stop) {
  for (LabelId id = newest_[run]; id != stop; id = labels_[id].next_on_run) {
    const Label& other = labels_[id];
    if (std::uint64_t{other.distance} + std::abs(other.entry.col - col) <= distance) return true;
    ++comparisons_;
  }
  return false;
}

inline void RunSearch::add(RunId run, Cell entry, std::uint32_t distance, LabelId parent) {
  LabelId& bucket = bucket_for(std::uint64_t{distance} + manhattan(entry, goal_));
  labels_.push_back({run, entry, distance, parent, newest_[run], bucket});
  bucket = newest_[run] = static_cast<LabelId>(labels_.size() - 1);
  ++waiting_;
}

inline void RunSearch::expand(const RunTable& runs, LabelId id) {
  const Label label = labels_[id];
  const Run run = runs[label.run];
  const auto step_to = [&](int row, RunId next) {
    for (; runs[next].first <= run.last; ++next) {
      const int col = std::clamp(label.entry.col, runs[next].first, runs[next].last);
      const std::uint32_t distance = label.distance + std::abs(col - label.entry.col) + 1;
      if (!outdone(next, col, distance, 0)) add(next, {row, col}, distance, id);
    }
  };
  step_to(label.entry.row - 1, run.above);
  step_to(label.entry.row + 1, run.below);
}

std::optional<Path> RunSearch::find(const RunTable& runs, Shape shape, Cell start, Cell goal) {
  for (const Label& label : labels_) newest_[label.run] = 0;
  labels_.clear();
  newest_.grow_to(runs.size());
  labels_.reserve(runs.size() * std::size_t{5} / 4);
  labels_.emplace_back();
  buckets_.assign(std::bit_ceil(static_cast<unsigned>(shape.cols) + 2), 0);
  waiting_ = 0;
  comparisons_ = 0;
  goal_ = goal;

  const RunId goal_run = runs.run_at(goal);
  add(runs.run_at(start), start, 0, 0);
  for (std::uint64_t estimate = manhattan(start, goal); waiting_ > 0; estimate += 2) {
    for (LabelId& bucket = bucket_for(estimate); bucket != 0; --waiting_) {
      const LabelId id = bucket;
      const Label& label = labels_[id];
      bucket = label.next_in_bucket;
      if (label.run == goal_run) return trace(id);
      if (!outdone(label.run, label.entry.col, label.distance, id)) expand(runs, id);
      if (comparisons_ > shape.area()) return std::nullopt;
    }
  }
  return Path{};
}

Path RunSearch::trace(LabelId last) const {
  Path path{goal_};
  for (LabelId id = last; id != 0; id = labels_[id].parent) {
    const Cell entry = labels_[id].entry;
    extend(path, {entry.row, path.back().col});
    extend(path, entry);
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute
