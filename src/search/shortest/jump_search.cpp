#include "search/shortest/jump_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/cpu.hpp"
#include "index/lines.hpp"

namespace gridroute::search {
namespace {

constexpr double not_reached = std::numeric_limits<double>::infinity();
constexpr CellTable::Number goal_node = 0;

constexpr Work work_of_a_jump_point = 60;
constexpr Work work_of_a_scan = 4;
constexpr int scanned_cells_per_work = 32;
/// Scanning so many cells takes too little time to spare any of it.
constexpr std::int64_t few_cells = 1 << 17;
constexpr int rows_of_a_sparing_diagonal = 32;

}  // namespace

/// Gives the cell that label if it is the best so far. The caller sets its directions.
[[GRIDROUTE_INLINE]] inline JumpSearch::Label* JumpSearch::improve(Cell cell, double distance,
                                                                   Node parent) {
  const double estimate = distance + least_rest(cell);
  if (estimate >= limit_) return nullptr;
  const Node node = cells_.number_of(cell);
  if (node == labels_.size()) {
    labels_.push_back({});
  } else if (labels_[node].distance <= distance) {
    return nullptr;
  }
  labels_[node] = {distance, parent, 0};
  if (node == goal_node) limit_ = distance;
  queue_.push(estimate, node);
  return &labels_[node];
}

// Inlined, it would be copied into each of some thirty scans.
[[GRIDROUTE_NOINLINE]] void JumpSearch::offer(Cell cell, Heading came, Node parent) {
  if (Label* label =
          improve(cell, labels_[parent].distance + octile_(cell - cells_[parent]), parent))
    label->onward = moves_->onward[number_of(came)][surroundings_of(*rows_, cell)];
}

[[GRIDROUTE_NOINLINE]] void JumpSearch::take_links(Node node) {
  for (const auto& [from, to, cost] : links_->ways_from(cells_[node], Travel::forwards)) {
    effort_->spend(work_of_a_scan);
    if (!(*rows_)[to]) continue;
    if (Label* label = improve(to, labels_[node].distance + cost * link_scale_, node)) {
      label->onward = moves_->legal[surroundings_of(*rows_, to)];
      label->is_by_link = true;
    }
  }
}

/// The jumps from one node. `cuts` says whether a diagonal step may cut a corner.
template <bool cuts>
class JumpSearch::Jumps {
 public:
  Jumps(JumpSearch& search, Node node) : search_(search), node_(node) {}

  void run() {
    const HeadingSet onward = std::exchange(search_.labels_[node_].onward, 0);
    const Cell cell = search_.cells_[node_];
    if (search_.links_ != nullptr) search_.take_links(node_);
    if (holds(onward, Heading::north)) along_column<-1>(cell);
    if (holds(onward, Heading::east)) along_row<1>(cell);
    if (holds(onward, Heading::south)) along_column<1>(cell);
    if (holds(onward, Heading::west)) along_row<-1>(cell);
    if (holds(onward, Heading::north_east)) along_diagonal<-1, 1>(cell);
    if (holds(onward, Heading::south_east)) along_diagonal<1, 1>(cell);
    if (holds(onward, Heading::south_west)) along_diagonal<1, -1>(cell);
    if (holds(onward, Heading::north_west)) along_diagonal<-1, -1>(cell);
    count_work();
  }

 private:
  template <int way>
  static int last_of(Span span) {
    return way > 0 ? span.last : span.first;
  }

  void count_work() {
    search_.effort_->spend(std::exchange(work_, 0) + scanned_ / scanned_cells_per_work);
    search_.cells_left_to_scan_ -= std::exchange(scanned_, 0);
  }

  /// The steps along a row of `lines` to the goal, to an entrance, or to where a wall beside the
  /// row ends; 0 if a wall or the window's `edge` comes first.
  template <int way>
  int jump(const BitGrid& lines, Cell from, Cell goal, int edge, ScanMemory& memory,
           const Entrances& entrances) {
    using Scan = LineScan<way>;
    const Word* const line = lines.row(from.row);
    const auto scan = [&](int limit) {
      const int steps = Scan::steps_to_stop(from.col, limit, [&](int at) {
        const auto openings = [at](const Word* side) {
          const Word cells = Scan::from(side, at);
          return cuts ? ~cells & Scan::of_next(cells) : cells & ~Scan::of_previous(cells);
        };
        return ~Scan::from(line, at) | openings(line - lines.stride()) |
               openings(line + lines.stride());
      });
      scanned_ += steps;
      return steps;
    };
    const int room = way * (edge - from.col);
    int steps =
        search_.sparing_ ? memory.steps_to_stop(from.row, way * from.col, room, scan) : scan(room);
    work_ += work_of_a_scan;
    if (search_.links_ != nullptr && entrances.has_any_in(from.row)) [[unlikely]]
      steps = entrances.steps_to_next(from, way, steps);
    const int to_goal = way * (goal.col - from.col);
    if (from.row == goal.row && to_goal > 0 && to_goal <= steps) return to_goal;
    return steps <= room && lines[{from.row, from.col + way * steps}] ? steps : 0;
  }

  template <int way>
  void along_row(Cell from) {
    const int edge = last_of<way>(search_.window_.cols);
    const int steps = jump<way>(*search_.rows_, from, search_.goal_, edge,
                                search_.row_scans_[way > 0], search_.row_entrances_);
    if (steps == 0) return;
    search_.offer({from.row, from.col + way * steps}, way > 0 ? Heading::east : Heading::west,
                  node_);
  }

  template <int way>
  void along_column(Cell from) {
    const int edge = last_of<way>(search_.window_.rows);
    const Cell goal = search_.goal_;
    const int steps = jump<way>(*search_.columns_, {from.col, from.row}, {goal.col, goal.row}, edge,
                                search_.column_scans_[way > 0], search_.column_entrances_);
    if (steps == 0) return;
    search_.offer({from.row + way * steps, from.col}, way > 0 ? Heading::south : Heading::north,
                  node_);
  }

  /// The cells on the diagonal become nodes only if they are the goal or an entrance, force a turn
  /// or are a pause.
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
      const bool pauses = search_.sparing_ && cell.row % rows_of_a_sparing_diagonal == 0;
      const bool is_entrance = search_.links_ != nullptr && search_.row_entrances_.contains(cell);
      if (cell == search_.goal_ || (onward & forced) != 0 || pauses || is_entrance) {
        search_.offer(cell, heading, node_);
        return;
      }
      along_row<right>(cell);
      along_column<down>(cell);
      if (!holds(onward, heading)) return;
      if (scanned_ > few_cells) count_work();
    }
  }

  JumpSearch& search_;
  Node node_;
  /// Not yet counted as effort.
  Work work_ = work_of_a_jump_point;
  std::int64_t scanned_ = 0;
};

double JumpSearch::estimate_from_start(std::size_t start) const {
  return ends_.start_cost(start) * octile_.straight + least_rest(ends_.starts[start]);
}

void JumpSearch::open_window(int margin) {
  const Shape shape = rows_->shape();
  sparing_ = false;
  // A route that leaves the window crosses the margin twice.
  window_limit_ = 2 * (margin + 1.0) * octile_.straight;
  window_ = Window::around(ends_.goals);
  for (std::size_t i = 0; i < ends_.starts.size(); ++i) {
    if (estimate_from_start(i) < window_limit_) window_.include(ends_.starts[i]);
  }
  window_ = window_.grown(margin, shape);
  window_limit_ = window_.shape() == shape ? most_ : std::min(window_limit_, most_);
}

void JumpSearch::add_starts() {
  for (std::size_t i = 0; i < ends_.starts.size(); ++i) {
    const Cell start = ends_.starts[i];
    const double estimate = estimate_from_start(i);
    if (estimate >= limit_ || cells_.number_of(start) < labels_.size()) continue;
    const auto node = static_cast<Node>(labels_.size());
    labels_.push_back({ends_.start_cost(i) * octile_.straight, node,
                       moves_->legal[surroundings_of(*rows_, start)]});
    queue_.push(estimate, node);
  }
}

/// False if it gives up.
[[GRIDROUTE_NOINLINE]] bool JumpSearch::search_window() {
  limit_ = window_limit_;
  cells_.reset(rows_->shape());
  cells_.number_of(goal_);
  labels_.clear();
  labels_.push_back({not_reached, goal_node, 0});
  queue_.clear();
  add_starts();
  cells_left_to_scan_ = scans_per_cell_ * (few_cells + window_.shape().area());
  const auto gives_up = [this] {
    return effort_->exhausted() || (cells_left_to_scan_ < 0 && !sparing_);
  };
  run_vectorized([&] {
    queue_.drain(limit_, [&](Node node) {
      cuts_corners_ ? Jumps<true>(*this, node).run() : Jumps<false>(*this, node).run();
      if (gives_up()) limit_ = 0;
    });
  });
  return !gives_up();
}

bool JumpSearch::search_sparingly() {
  if (effort_->exhausted()) return false;
  for (ScanMemory& scans : column_scans_) scans.reset(rows_->shape().cols);
  for (ScanMemory& scans : row_scans_) scans.reset(rows_->shape().rows);
  sparing_ = true;
  return search_window();
}

void JumpSearch::begin(const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort) {
  effort_ = &effort;
  rows_ = &grid.free();
  columns_ = &grid.free_columns();
  moves_ = &move_table(rule);
  cuts_corners_ = rule.corners != Corners::never;
  octile_ = whole_octile(rule);
  most_ = search_limit(rule.max_cost / grid.cell_side(rule.units)) * octile_.straight;
  ends_ = ends;
  goal_ = ends.goals[0];
  links_ = nullptr;
  rest_by_link_ = not_reached;
}

std::optional<Path> JumpSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                     Effort& effort) {
  begin(grid, rule, ends, effort);
  const std::int64_t longest = std::max(grid.shape.rows, grid.shape.cols);
  std::int64_t nearest = longest;
  for (const Cell start : ends.starts)
    nearest = std::min<std::int64_t>(nearest, chebyshev(start, goal_));
  for (std::int64_t margin = 2 * nearest + 4;; margin *= 4) {
    open_window(static_cast<int>(4 * margin > longest ? longest : margin));
    if (!search_window() && !search_sparingly()) return std::nullopt;
    if (labels_[goal_node].distance < not_reached) return trace(goal_node);
    if (window_limit_ == most_) return Path{};
  }
}

void JumpSearch::note_links(const IndexedGrid& grid, const Rule& rule) {
  links_ = grid.links.get();
  link_scale_ = octile_.straight / grid.cell_side(rule.units);
  std::vector<Cell> entrances;
  for (const auto& [from, to, cost] : links_->ways(Travel::forwards)) {
    effort_->spend(work_of_a_jump_point);
    entrances.push_back(from);
    rest_by_link_ = std::min(rest_by_link_, cost * link_scale_ + octile_(goal_ - to));
  }
  row_entrances_.assign(grid.shape.rows, entrances);
  for (Cell& cell : entrances) std::swap(cell.row, cell.col);
  column_entrances_.assign(grid.shape.cols, std::move(entrances));
}

std::optional<std::vector<JumpSearch::Leg>> JumpSearch::find_legs(const IndexedGrid& grid,
                                                                  const Rule& rule, Ends ends,
                                                                  Effort& effort) {
  begin(grid, rule, ends, effort);
  note_links(grid, rule);
  open_window(std::max(grid.shape.rows, grid.shape.cols));
  if (!search_window() && !search_sparingly()) return std::nullopt;
  std::vector<Leg> legs;
  if (labels_[goal_node].distance == not_reached) return legs;
  legs.push_back({goal_, goal_});
  for (Node node = goal_node; labels_[node].parent != node; node = labels_[node].parent) {
    const Cell parent = cells_[labels_[node].parent];
    if (labels_[node].is_by_link) legs.push_back({parent, parent});
    legs.back().from = parent;
  }
  std::ranges::reverse(legs);
  return legs;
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
