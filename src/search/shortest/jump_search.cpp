#include "search/shortest/jump_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/cpu.hpp"
#include "grid/moves/octile.hpp"
#include "index/lines.hpp"

namespace gridroute::search {
namespace {

constexpr Octile jump_octile = whole_octile(Moves::eight);
constexpr CellTable::Number start_node = 0;
constexpr CellTable::Number goal_node = 1;

}  // namespace

// Inlined, it would be copied into each of some thirty scans.
[[gnu::noinline]] void JumpSearch::offer(Cell cell, Heading came, Node parent) {
  const double distance = labels_[parent].distance + jump_octile(cell - cells_[parent]);
  const double estimate = distance + jump_octile(goal_ - cell);
  if (estimate >= limit_) return;
  const Node node = cells_.number_of(cell);
  if (node == labels_.size()) {
    labels_.emplace_back();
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
  }

 private:
  /// The steps along a row of `lines` to the goal, or to where a wall beside the row ends; 0 if a
  /// wall or the window's `edge` comes first.
  template <int way>
  static int jump(const BitGrid& lines, Cell from, Cell goal, int edge) {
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
    const int to_goal = way * (goal.col - from.col);
    if (from.row == goal.row && to_goal > 0 && to_goal <= steps) return to_goal;
    return steps <= room && lines[{from.row, from.col + way * steps}] ? steps : 0;
  }

  template <int way>
  void along_row(Cell from) {
    const int edge = way > 0 ? search_.high_.col : search_.low_.col;
    const int steps = jump<way>(*search_.rows_, from, search_.goal_, edge);
    if (steps == 0) return;
    search_.offer({from.row, from.col + way * steps}, way > 0 ? Heading::east : Heading::west,
                  node_);
  }

  template <int way>
  void along_column(Cell from) {
    const int edge = way > 0 ? search_.high_.row : search_.low_.row;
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
    const Cell edge{down > 0 ? search_.high_.row : search_.low_.row,
                    right > 0 ? search_.high_.col : search_.low_.col};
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
    }
  }

  JumpSearch& search_;
  Node node_;
};

/// Whether the answer is known: a shortest route, or that there is none.
bool JumpSearch::search_within(int margin) {
  constexpr double unreached = std::numeric_limits<double>::infinity();
  const Shape shape = rows_->shape();
  const Cell last{shape.rows - 1, shape.cols - 1};
  low_ = {std::max(std::min(start_.row, goal_.row) - margin, 0),
          std::max(std::min(start_.col, goal_.col) - margin, 0)};
  high_ = {std::min(std::max(start_.row, goal_.row) + margin, last.row),
           std::min(std::max(start_.col, goal_.col) + margin, last.col)};
  const bool whole = low_ == Cell{0, 0} && high_ == last;
  // A route that leaves the window crosses the margin twice.
  limit_ = whole ? unreached : 2 * (margin + 1.0) * jump_octile.straight;

  cells_.reset(shape);
  cells_.number_of(start_);
  cells_.number_of(goal_);
  labels_.assign({{0, start_node, moves_->legal[surroundings_of(*rows_, start_)]},
                  {unreached, start_node, 0}});
  queue_.clear();
  queue_.push(0, start_node);
  run_vectorized([this] {
    queue_.drain(limit_, [this](Node node) {
      cuts_corners_ ? Jumps<true>(*this, node).run() : Jumps<false>(*this, node).run();
      if (cells_.size() > budget_) limit_ = 0;
    });
  });
  return whole || labels_[goal_node].distance < unreached;
}

std::optional<Path> JumpSearch::find(const IndexedGrid& grid, const Rule& rule, Cell start,
                                     Cell goal, std::int64_t budget) {
  budget_ = budget;
  rows_ = &grid.free();
  columns_ = &grid.free_columns();
  moves_ = &move_table(rule);
  cuts_corners_ = rule.corners != Corners::never;
  start_ = start;
  goal_ = goal;
  const std::int64_t longest = std::max(grid.shape.rows, grid.shape.cols);
  for (std::int64_t margin = 2 * std::int64_t{chebyshev(start, goal)} + 4;; margin *= 4) {
    const bool known = search_within(static_cast<int>(4 * margin > longest ? longest : margin));
    if (cells_.size() > budget) return std::nullopt;
    if (known) break;
  }
  return std::isinf(labels_[goal_node].distance) ? Path{} : trace(goal_node);
}

Path JumpSearch::trace(Node node) const {
  Path path{cells_[node]};
  for (; node != start_node; node = labels_[node].parent) {
    const Cell parent = cells_[labels_[node].parent];
    extend(path, end_of_diagonal(parent, cells_[node]));
    extend(path, parent);
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute::search
