#include "search/general/flood.hpp"

#include <queue>
#include <tuple>

#include "grid/any_model.hpp"
#include "search/general/cell_graph.hpp"
#include "search/goals.hpp"

namespace gridroute::search {
namespace {

class Flood {
 public:
  /// Without a `hardness`, every legal step is taken at once.
  Flood(const IndexedGrid& grid, const Rule& rule, const Hardness* hardness = nullptr,
        Bottleneck granted = {})
      : free_(grid.free()),
        model_(grid, rule),
        objective_(objective_of(grid, rule)),
        hardness_(hardness),
        bottleneck_(granted),
        offered_(grid.shape.area()),
        reached_(grid.shape) {}

  /// Whether it has stopped at a goal.
  bool spread(Ends ends) {
    goals_.assign(ends.goals);
    for (const Cell start : ends.starts) {
      if (!free_[start]) continue;
      reach(start);
      offer(start, objective_.leave);
    }
    for (Effort effort; !at_goal_ && (!waiting_.empty() || take_a_harder_step());) {
      effort.spend(20);
      if (waiting_.empty()) continue;
      const Departure departure = waiting_.front();
      waiting_.pop();
      leave(departure);
    }
    return at_goal_;
  }

  BitGrid reached() && { return std::move(reached_); }
  Bottleneck bottleneck() const { return bottleneck_; }

 private:
  using Exits = AnyMoves::Exits;

  struct Departure {
    Cell cell;
    Exits directions;
    bool takes_links;
  };

  struct HardStep {
    double hardness;
    Cell from;
    Direction direction;

    bool operator<(const HardStep& other) const {
      return std::tie(hardness, from, direction) >
             std::tie(other.hardness, other.from, other.direction);
    }
  };

  void reach(Cell cell) {
    reached_.set(cell);
    at_goal_ = at_goal_ || goals_.place_of(cell);
  }

  /// Any offer but that of a start's headings has more than eight directions, and takes the links.
  void offer(Cell cell, DirectionSet wanted) {
    Exits& offered = offered_[free_.shape().index_of(cell)];
    const Exits fresh = wanted & ~offered;
    if (fresh != 0) waiting_.push({cell, fresh, (wanted & set_of(no_direction)) != 0});
    offered |= fresh;
  }

  void enter(Cell cell, Direction direction) {
    if (objective_.may_arrive(direction)) reach(cell);
    const bool may_reverse = direction == no_direction || !objective_.has_headings();
    offer(cell, may_reverse ? every_direction : ~set_of(Lattice::reverse(direction)));
  }

  void leave(Departure departure) {
    const Cell from = departure.cell;
    for_each_bit(model_.moves.exits(free_, from) & departure.directions, [&](Direction direction) {
      const Cell to = model_.moves.after(from, direction);
      if (!is_done(to) && may_take(from, to, direction)) enter(to, direction);
    });
    if (!departure.takes_links) return;
    model_.for_each_link(free_, from, [this](Step<Cell> link) { enter(link.to, no_direction); });
  }

  bool is_done(Cell cell) const {
    return offered_[free_.shape().index_of(cell)] == Exits{0xFFFF} && reached_[cell];
  }

  /// It keeps a step that is too hard for later.
  bool may_take(Cell from, Cell to, Direction direction) {
    const Shape shape = free_.shape();
    if (!model_.rate.allows(direction, shape.index_of(from), shape.index_of(to))) return false;
    if (hardness_ == nullptr) return true;
    const double hardness = (*hardness_)(from, to, direction);
    if (hardness > bottleneck_.hardness) too_hard_.push({hardness, from, direction});
    return hardness <= bottleneck_.hardness;
  }

  bool take_a_harder_step() {
    if (too_hard_.empty()) return false;
    const auto [hardness, from, direction] = too_hard_.top();
    too_hard_.pop();
    const Cell to = model_.moves.after(from, direction);
    if (is_done(to)) return true;
    if (hardness > bottleneck_.hardness) bottleneck_ = {hardness, from};
    enter(to, direction);
    return true;
  }

  const BitGrid& free_;
  AnyModel model_;
  Objective objective_;
  const Hardness* hardness_;
  Bottleneck bottleneck_;
  Goals goals_;
  bool at_goal_ = false;
  /// The directions in which each cell has been left, or is waiting to be.
  Buffer<Exits> offered_;
  BitGrid reached_;
  std::queue<Departure> waiting_;
  std::priority_queue<HardStep> too_hard_;
};

}  // namespace

BitGrid flooded_cells(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts) {
  Flood flood(grid, rule);
  flood.spread({starts, {}});
  return std::move(flood).reached();
}

bool floods_a_goal(const IndexedGrid& grid, const Rule& rule, Ends ends) {
  return Flood(grid, rule).spread(ends);
}

std::optional<Bottleneck> bottleneck_of(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                        const Hardness& hardness, Bottleneck granted) {
  Flood flood(grid, rule, &hardness, granted);
  return flood.spread(ends) ? std::optional(flood.bottleneck()) : std::nullopt;
}

}  // namespace gridroute::search
