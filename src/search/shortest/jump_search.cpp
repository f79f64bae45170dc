#include "search/shortest/jump_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/cpu.hpp"
#include "grid/moves/octile.hpp"
#include "index/lines.hpp"

namespace gridroute::search {
namespace {

constexpr Octile jump_octile = whole_octile(Moves::eight);
constexpr double not_reached = std::numeric_limits<double>::infinity();
constexpr CellTable::Number goal_node = 0;

constexpr Work work_of_a_jump_point = 60;
constexpr Work work_of_a_scan = 4;
constexpr int scanned_cells_per_work = 32;
/// What it may spend in a window, and for each cell of it.
constexpr Work work_in_any_window = 20'000;
constexpr Work work_per_window_cell = 1;

}  // namespace

// Inlined, it would be copied into each of some thirty scans.
[[gnu::noinline]] void JumpSearch::offer(Cell cell, Heading came, Node parent) {
  const double distance = labels_[parent].distance + jump_octile(cell - cells_[parent]);
  const double estimate = distance + jump_octile(goal_ - cell);
  if (estimate >= limit_) return;
  const Node node = cells_.number_of(cell);
  if (node == labels_.size()) {
    labels_.push_back({});
  } else if (labels_[node].distance <= distance) {
    return;
  }
  labels_[node] = {distance, parent,
                   moves_->onward[number_of(came)][surroundings_of(*rows_, cell)]};
  if (node == goal_node) limit_ = distance;
  queue_.push(estimate, node);
}

/// The jumps from one node. `cuts` says whether a diagonal step may cut a corner.
template <bool cuts>
class JumpSearch::Jumps {
 public:
  Jumps(JumpSearch& search, Node node) : search_(search), node_(node) {}

  void run() {
    const HeadingSet onward = std::exchange(search_.labels_[node_].onward, 0);
    const Cell cell = search_.cells_[node_];
    if (holds(onward, Heading::north)) along_column<-1>(cell);
    if (holds(onward, Heading::east)) along_row<1>(cell);
    if (holds(onward, Heading::south)) along_column<1>(cell);
    if (holds(onward, Heading::west)) along_row<-1>(cell);
    if (holds(onward, Heading::north_east)) along_diagonal<-1, 1>(cell);
    if (holds(onward, Heading::south_east)) along_diagonal<1, 1>(cell);
    if (holds(onward, Heading::south_west)) along_diagonal<1, -1>(cell);
    if (holds(onward, Heading::north_west)) along_diagonal<-1, -1>(cell);
    search_.effort_->spend(work_);
  }

 private:
  template <int way>
  static int last_of(Span span) {
    return way > 0 ? span.last : span.first;
  }

  /// The steps along a row of `lines` to the goal, or to where a wall beside the row ends; 0 if a
  /// wall or the window's `edge` comes first.
  template <int way>
  int jump(const BitGrid& lines, Cell from, Cell goal, int edge) {
    using Scan = LineScan<way>;
    const Word* const line = lines.row(from.row);
    const int room = way * (edge - from.col);
    const int steps = Scan::steps_to_stop(from.col, room, [&](int at) {
      const auto openings = [at](const Word* side) {
        const Word cells = Scan::from(side, at);
        return cuts ? ~cells & Scan::of_next(cells) : cells & ~Scan::of_previous(cells);
      };
      return ~Scan::from(line, at) | openings(line - lines.stride()) |
             openings(line + lines.stride());
    });
    work_ += work_of_a_scan + static_cast<unsigned>(steps) / scanned_cells_per_work;
    const int to_goal = way * (goal.col - from.col);
    if (from.row == goal.row && to_goal > 0 && to_goal <= steps) return to_goal;
    return steps <= room && lines[{from.row, from.col + way * steps}] ? steps : 0;
  }

  template <int way>
  void along_row(Cell from) {
    const int edge = last_of<way>(search_.window_.cols);
    const int steps = jump<way>(*search_.rows_, from, search_.goal_, edge);
    if (steps == 0) return;
    search_.offer({from.row, from.col + way * steps}, way > 0 ? Heading::east : Heading::west,
                  node_);
  }

  template <int way>
  void along_column(Cell from) {
    const int edge = last_of<way>(search_.window_.rows);
    const Cell goal = search_.goal_;
    const int steps =
        jump<way>(*search_.columns_, {from.col, from.row}, {goal.col, goal.row}, edge);
    if (steps == 0) return;
    search_.offer({from.row + way * steps, from.col}, way > 0 ? Heading::south : Heading::north,
                  node_);
  }

  /// The cells on the diagonal become nodes only if they are the goal or force a turn.
  template <int down, int right>
  void along_diagonal(Cell cell) {
    constexpr Offset step{down, right};
    constexpr Heading heading = heading_of(step);
    constexpr HeadingSet forced = only(turned(heading, 2)) | only(turned(heading, -2));
    const Cell edge{last_of<down>(search_.window_.rows), last_of<right>(search_.window_.cols)};
    for (int room = std::min(down * (edge.row - cell.row), right * (edge.col - cell.col)); room > 0;
         --room) {
      cell = cell + step;
      const HeadingSet onward =
          search_.moves_->onward[number_of(heading)][surroundings_of(*search_.rows_, cell)];
      if (cell == search_.goal_ || (onward & forced) != 0) {
        search_.offer(cell, heading, node_);
        return;
      }
      along_row<right>(cell);
      along_column<down>(cell);
      if (!holds(onward, heading)) return;
      if (work_ > work_in_any_window) search_.effort_->spend(std::exchange(work_, 0));
    }
  }

  JumpSearch& search_;
  Node node_;
  /// Not yet counted as effort.
  Work work_ = work_of_a_jump_point;
};

double JumpSearch::estimate_from_start(std::size_t start) const {
  return ends_.start_cost(start) * jump_octile.straight + jump_octile(goal_ - ends_.starts[start]);
}

void JumpSearch::open_window(int margin) {
  const Shape shape = rows_->shape();
  // A route that leaves the window crosses the margin twice.
  limit_ = 2 * (margin + 1.0) * jump_octile.straight;
  window_ = Window::around(ends_.goals);
  for (std::size_t i = 0; i < ends_.starts.size(); ++i) {
    if (estimate_from_start(i) < limit_) window_.include(ends_.starts[i]);
  }
  window_ = window_.grown(margin, shape);
  if (window_.shape() == shape) limit_ = not_reached;
}

void JumpSearch::add_starts() {
  for (std::size_t i = 0; i < ends_.starts.size(); ++i) {
    const Cell start = ends_.starts[i];
    const double estimate = estimate_from_start(i);
    if (estimate >= limit_ || cells_.number_of(start) < labels_.size()) continue;
    const auto node = static_cast<Node>(labels_.size());
    labels_.push_back({ends_.start_cost(i) * jump_octile.straight, node,
                       moves_->legal[surroundings_of(*rows_, start)]});
    queue_.push(estimate, node);
  }
}

/// False if it gives up.
bool JumpSearch::search_window() {
  cells_.reset(rows_->shape());
  cells_.number_of(goal_);
  labels_.clear();
  labels_.push_back({not_reached, goal_node, 0});
  queue_.clear();
  add_starts();
  const Work most_work =
      effort_->spent() + work_in_any_window + work_per_window_cell * window_.shape().area();
  const auto gives_up = [&] { return effort_->exhausted() || effort_->spent() > most_work; };
  run_vectorized([&] {
    queue_.drain(limit_, [&](Node node) {
      cuts_corners_ ? Jumps<true>(*this, node).run() : Jumps<false>(*this, node).run();
      if (gives_up()) limit_ = 0;
    });
  });
  return !gives_up();
}

std::optional<Path> JumpSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                     Effort& effort) {
  effort_ = &effort;
  rows_ = &grid.free();
  columns_ = &grid.free_columns();
  moves_ = &move_table(rule);
  cuts_corners_ = rule.corners != Corners::never;
  ends_ = ends;
  goal_ = ends.goals[0];
  const std::int64_t longest = std::max(grid.shape.rows, grid.shape.cols);
  std::int64_t nearest = longest;
  for (const Cell start : ends.starts)
    nearest = std::min<std::int64_t>(nearest, chebyshev(start, goal_));
  for (std::int64_t margin = 2 * nearest + 4;; margin *= 4) {
    open_window(static_cast<int>(4 * margin > longest ? longest : margin));
    if (!search_window()) return std::nullopt;
    if (labels_[goal_node].distance < not_reached) return trace(goal_node);
    if (window_.shape() == grid.shape) return Path{};
  }
}

Path JumpSearch::trace(Node node) const {
  Path path{cells_[node]};
  for (; labels_[node].parent != node; node = labels_[node].parent) {
    const Cell parent = cells_[labels_[node].parent];
    extend(path, end_of_diagonal(parent, cells_[node]));
    extend(path, parent);
  }
  return reversed(std::move(path));
}

}  // namespace gridroute::search
