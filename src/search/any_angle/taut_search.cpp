#include "search/any_angle/taut_search.hpp"

#include <algorithm>
#include <utility>

#include "base/cpu.hpp"

namespace gridroute::search {
namespace {

/// Keys only order the queue. Lengths themselves are never rounded to them.
constexpr double keys_a_cell = 1024;
constexpr std::int64_t keys_a_slot = 128;

/// A scan takes in each row as far as it is free. On a wide grid, the search therefore first looks
/// for a line of at most so many times the straight distance and a few cells, and then for one so
/// many times longer. Once that would span a good part of the grid, it looks for any.
constexpr double first_detour = 2;
constexpr double first_margin = 16;
constexpr double growth_of_tries = 8;
constexpr double narrowest_grid_with_tries = 16;

}  // namespace

/// What the scans from one label see.
class TautSearch::View {
 public:
  View(TautSearch& search, Number label)
      : search_(search),
        label_(label),
        apex_(search.labels_[label].point),
        length_(search.labels_[label].length),
        rows_(search.reached_ != nullptr ? search.space_.horizon.rows
                                         : search.goals_.window().rows) {}

  void pause_past(double bound) { patience_ = bound; }

  void see_corner(GridPoint corner) {
    const double length = length_ + search_.metric_(apex_, corner);
    const Number number = search_.labels_.number_of(corner);
    if (length >= search_.labels_[number].length) return;
    search_.labels_[number] = {corner, length, label_, true};
    search_.push(length + search_.goals_.bound(corner), {number, none});
  }

  bool minds(int row) const { return rows_.contains(row); }

  void see_centres(int row, Span cols) {
    const auto length_to = [&](int col) {
      return length_ + search_.metric_(apex_, centre_of({row, col}));
    };
    if (search_.reached_ != nullptr) {
      for (int col = cols.first; col <= cols.last; ++col) {
        if (length_to(col) <= search_.limit_) search_.reached_->set({row, col});
      }
      return;
    }
    const std::optional<Cell> goal = search_.goals_.nearest_in(row, cols, apex_);
    if (!goal || length_to(goal->col) >= search_.limit_) return;
    search_.lower_limit(length_to(goal->col));
    search_.last_ = label_;
    search_.goal_ = *goal;
  }

  bool takes(const Cone& cone, Offset quadrant) {
    const double bound = length_ + search_.goals_.bound(cone, apex_, quadrant);
    if (bound >= search_.limit_) return true;
    if (bound <= patience_) return false;
    search_.push(bound, {label_, static_cast<Number>(search_.cones_.size())});
    search_.cones_.push_back({cone, quadrant, length_});
    return true;
  }

 private:
  TautSearch& search_;
  Number label_;
  GridPoint apex_;
  double length_;
  Span rows_;
  double patience_ = 0;
};

void TautSearch::begin(const BitGrid& free, Ends ends, LineMetric metric, double limit) {
  space_.free = &free;
  metric_ = metric;
  starts_ = ends.starts;
  goals_.reset(ends.goals, metric);
  reached_ = nullptr;
  final_limit_ = limit;
  const bool has_tries = ends.one_each();
  restart(has_tries ? first_margin + first_detour * goals_.bound(centre_of(starts_[0])) : limit);
}

void TautSearch::restart(double limit) {
  const Shape shape = space_.free->shape();
  if (limit * narrowest_grid_with_tries > std::max(shape.rows, shape.cols)) limit = final_limit_;
  lower_limit(std::min(limit, final_limit_));
  const double margin = std::min<double>(limit_ / std::min(metric_.cell_height, 1.0) + 2, max_side);
  space_.horizon = Window::around(starts_).grown(static_cast<int>(margin), shape);
  last_ = none;
  labels_.clear();
  cones_.clear();
  queue_.clear(keys_a_slot);
  Effort effort;
  for (const Cell start : starts_) {
    effort.spend(50);
    const Number number = labels_.number_of(centre_of(start));
    labels_[number].length = 0;
    push(goals_.bound(centre_of(start)), {number, none});
  }
}

void TautSearch::lower_limit(double limit) {
  constexpr double past_any_line = 1e18;
  limit_ = limit;
  key_limit_ = static_cast<std::int64_t>(std::min(limit * keys_a_cell, past_any_line)) + 1;
}

inline void TautSearch::push(double bound, Task task) {
  if (bound >= limit_) return;
  queue_.push(std::max(static_cast<std::int64_t>(bound * keys_a_cell), queue_.floor()), task);
}

inline void TautSearch::carry_out(Task task, Effort& effort) {
  // A cone goes on while it is within so many cells of being the best thing to do.
  constexpr double slack = 8;
  Label& label = labels_[task.label];
  const GridPoint apex = label.point;
  View view(*this, task.label);
  view.pause_past(static_cast<double>(queue_.floor()) / keys_a_cell + slack);
  if (task.cone != none) {
    const auto [cone, quadrant, length] = cones_[task.cone];
    if (length == label.length) index::resume(space_, apex, quadrant, cone, view, effort);
  } else if (!std::exchange(label.waiting, false)) {
    return;
  } else if (label.parent == none) {
    scan_around(space_, cell_of(apex), view, effort);
  } else {
    effort.spend(120);
    const Sector turn = turn_round(wall_at(*space_.free, apex), apex - labels_[label.parent].point);
    scan(space_, apex, turn, view, effort);
  }
}

std::optional<PointPath> TautSearch::resume(Effort& effort) {
  for (;; restart(limit_ * growth_of_tries)) {
    run_vectorized([&] {
      queue_.drain(key_limit_, [&](Task task) {
        carry_out(task, effort);
        if (effort.exhausted()) key_limit_ = 0;
      });
    });
    lower_limit(limit_);
    if (effort.exhausted()) return std::nullopt;
    if (last_ != none) return trace();
    if (limit_ == final_limit_) return PointPath{};
  }
}

BitGrid TautSearch::reach(const BitGrid& free, std::span<const Cell> starts, LineMetric metric,
                          double limit) {
  BitGrid reached(free.shape());
  if (starts.empty()) return reached;
  begin(free, {.starts = starts, .goals = {}}, metric, limit);
  reached_ = &reached;
  for (const Cell start : starts) reached.set(start);
  Effort effort;
  resume(effort);
  return reached;
}

PointPath TautSearch::trace() const {
  PointPath line{centre_of(goal_)};
  for (Number label = last_; label != none; label = labels_[label].parent)
    line.push_back(labels_[label].point);
  std::ranges::reverse(line);
  return line;
}

}  // namespace gridroute::search
