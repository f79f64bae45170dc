#include "search/any_angle/taut_search.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/cpu.hpp"

namespace gridroute::search {
namespace {

/// A scan takes in each row as far as it is free. On a wide grid, the search therefore first looks
/// for a line of at most so many times the straight distance and a few cells, and then for one so
/// many times longer. Once that would span a good part of the grid, it looks for any.
constexpr double first_detour = 2;
constexpr double first_margin = 16;
constexpr double growth_of_tries = 8;
constexpr double narrowest_grid_with_tries = 16;

/// A cone goes on while its bound is within so many cells of the least, and so much of the detour
/// that the search has come to.  Benchmark: any_angle (fresh queries).
constexpr double slack_in_cells = 8;
constexpr double slack_of_detour = 0.25;

}  // namespace

/// What the scans from one label see of the corners.
class TautSearch::View {
 public:
  View(TautSearch& search, Number label)
      : search_(search),
        label_(label),
        apex_(search.labels_[label].point),
        length_(search.labels_[label].length),
        patience_(search.queue_.current() + slack_in_cells +
                  slack_of_detour * (search.queue_.current() - search.straight_)) {}

  /// If a way to the corner is shorter by more than twice some columns, it also beats the rays that
  /// pass so many beside it.
  int see_corner(GridPoint corner) {
    const double length = length_to(corner);
    const Number number = search_.labels_.number_of(corner);
    const double excess = length - search_.labels_[number].length;
    if (excess >= 0) return static_cast<int>(std::min<double>(0.499 * excess, max_side));
    search_.labels_[number] = {corner, length, label_, true};
    search_.push(length + search_.goals_.bound(corner), {number, none});
    return 0;
  }

  bool takes(const Cone& cone, Offset quadrant) {
    const double bound = length_ + search_.goals_.bound(cone, apex_, quadrant);
    if (bound >= search_.limit_) return true;
    if (bound > patience_) search_.pause(bound, label_, {cone, quadrant, length_});
    return bound > patience_;
  }

 protected:
  double length_to(GridPoint point) const { return length_ + search_.metric_(apex_, point); }
  TautSearch& search() const { return search_; }
  Number label() const { return label_; }
  GridPoint apex() const { return apex_; }

 private:
  TautSearch& search_;
  Number label_;
  GridPoint apex_;
  double length_;
  double patience_;
};

/// It also notes the best line to a goal.
class TautSearch::GoalView : public View {
 public:
  GoalView(TautSearch& search, Number label)
      : View(search, label), rows_(search.goals_.window().rows) {}

  bool minds(int row) const { return rows_.contains(row); }

  void see_centres(int row, Span cols) {
    const std::optional<Cell> goal = search().goals_.nearest_in(row, cols, apex());
    if (!goal || length_to(centre_of(*goal)) >= search().limit_) return;
    search().limit_ = length_to(centre_of(*goal));
    search().last_ = label();
    search().goal_ = *goal;
  }

 private:
  Span rows_;
};

/// It also marks the cells that are within the limit.
class TautSearch::ReachView : public View {
 public:
  ReachView(TautSearch& search, Number label, BitGrid& reached)
      : View(search, label), reached_(reached) {}

  static bool minds(int /*row*/) { return true; }

  /// They all lie to one side of the apex, so the nearest come first or last.
  void see_centres(int row, Span cols) {
    const bool rightwards = cols.first >= cell_of(apex()).col;
    const auto is_before_edge = [&](int col) {
      return (length_to(centre_of({row, col})) <= search().limit_) == rightwards;
    };
    const auto places = std::views::iota(cols.first, cols.last + 1);
    const auto before = std::ranges::partition_point(places, is_before_edge) - places.begin();
    const int edge = cols.first + static_cast<int>(before);
    const Span within = rightwards ? Span{cols.first, edge - 1} : Span{edge, cols.last};
    if (!within.empty()) reached_.set(row, within);
  }

 private:
  BitGrid& reached_;
};

void TautSearch::begin(const BitGrid& free, Ends ends, LineMetric metric, double limit) {
  space_.free = &free;
  metric_ = metric;
  starts_ = ends.starts;
  goals_.reset(ends.goals, metric);
  final_limit_ = limit;
  restart(ends.one_each() ? first_margin + first_detour * goals_.bound(centre_of(starts_[0]))
                          : limit);
}

void TautSearch::restart(double limit) {
  const Shape shape = space_.free->shape();
  const bool is_a_try = limit * narrowest_grid_with_tries <= std::max(shape.rows, shape.cols);
  limit_ = is_a_try ? std::min(limit, final_limit_) : final_limit_;
  const double margin = std::min<double>(limit_ / std::min(metric_.cell_height, 1.0) + 2, max_side);
  space_.horizon = Window::around(starts_).grown(static_cast<int>(margin), shape);
  straight_ = HUGE_VAL;
  last_ = none;
  labels_.clear();
  cones_.clear();
  spare_cones_.clear();
  queue_.clear();
  Effort effort;
  for (const Cell start : starts_) {
    effort.spend(50);
    const Number number = labels_.number_of(centre_of(start));
    const double bound = goals_.bound(centre_of(start));
    labels_[number].length = 0;
    straight_ = std::min(straight_, bound);
    push(bound, {number, none});
  }
}

inline void TautSearch::push(double bound, Task task) {
  if (bound < limit_) queue_.push(bound, task);
}

inline void TautSearch::pause(double bound, Number label, const PausedCone& cone) {
  if (spare_cones_.empty()) {
    spare_cones_.push_back(static_cast<Number>(cones_.size()));
    cones_.extend();
  }
  cones_[spare_cones_.back()] = cone;
  push(bound, {label, spare_cones_.back()});
  spare_cones_.pop_back();
}

template <class ViewType>
void TautSearch::carry_out(Task task, ViewType view, Effort& effort) {
  Label& label = labels_[task.label];
  const GridPoint apex = label.point;
  effort.spend(180);
  if (task.cone != none) {
    const auto [cone, quadrant, length] = cones_[task.cone];
    spare_cones_.push_back(task.cone);
    if (length == label.length) index::resume(space_, apex, quadrant, cone, view, effort);
  } else if (!std::exchange(label.waiting, false)) {
    return;
  } else if (label.parent == none) {
    scan_around(space_, cell_of(apex), view, effort);
  } else {
    const Sector turn = turn_round(wall_at(*space_.free, apex), apex - labels_[label.parent].point);
    scan(space_, apex, turn, view, effort);
  }
}

std::optional<PointPath> TautSearch::resume(Effort& effort) {
  for (;; restart(limit_ * growth_of_tries)) {
    double stop_at = limit_;
    run_vectorized([&] {
      queue_.drain(stop_at, [&](Task task) {
        carry_out(task, GoalView(*this, task.label), effort);
        stop_at = effort.exhausted() ? 0 : limit_;
      });
    });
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
  for (const Cell start : starts) reached.set(start);
  Effort effort;
  queue_.drain(limit_,
               [&](Task task) { carry_out(task, ReachView(*this, task.label, reached), effort); });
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
