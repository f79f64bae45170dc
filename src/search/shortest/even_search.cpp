#include "search/shortest/even_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/compiler.hpp"
#include "search/weighted/walk_back.hpp"

namespace gridroute::search {

/// `Rest` gives the open way from a cell to the goal.
template <class Rest>
class EvenSearch::Run {
 public:
  Run(EvenSearch& search, CellLabels& labels, const AnyModel& model, const BitGrid& free, Rest rest)
      : ring_(search.ring_),
        labels_(labels),
        model_(model),
        free_(free),
        shape_(free.shape()),
        rest_(rest),
        costs_(labels.costs()),
        steps_(labels.steps()),
        lengths_(model.moves.lengths_by_direction()),
        strides_{model.moves.strides(0), model.moves.strides(1)} {}

  void spread(Cell start, Cell goal, double limit, Effort& effort) {
    for (List<Offer>& bucket : ring_) bucket.clear();
    // Half a bucket keeps whole numbers away from the edges.
    origin_ = rest_(start) - 0.5 / buckets_a_cell;
    labels_.visit(start);
    offer(start, shape_.index_of(start), 0, CellLabels::no_step);
    for (; used_ != 0; used_ &= ~bit_at(static_cast<int>(current_ % buckets))) {
      current_ += std::countr_zero(std::rotr(used_, static_cast<int>(current_ % buckets)));
      if (origin_ + static_cast<double>(current_) / buckets_a_cell >= limit) return;
      const bool may_end = origin_ + static_cast<double>(current_ + 1) / buckets_a_cell >= limit;
      if (!drain(ring_[current_ % buckets], goal, limit, may_end, effort)) return;
    }
  }

 private:
  static constexpr Work work_of_a_cell = 12;
  /// In the last bits of a label: two sums of the same steps differ by less.
  static constexpr CellLabels::Inverted rounding = 1 << 12;

  /// False if the effort runs out. Reaching the goal lowers the limit.
  bool drain(List<Offer>& bucket, Cell goal, double& limit, bool may_end, Effort& effort) {
    while (!bucket.empty()) {
      const Offer from = bucket.back();
      bucket.pop_back();
      const std::int64_t index = shape_.index_of(from.cell);
      if (costs_[index] != CellLabels::inverted(from.cost)) continue;
      if (from.cell == goal) {
        limit = from.cost * (1 - 1e-12);
        may_end = true;
      }
      if (may_end && from.cost + rest_(from.cell) >= limit) continue;
      if (!effort.spend(work_of_a_cell)) return false;
      settle(from, index);
    }
    return true;
  }

  [[GRIDROUTE_INLINE]] void offer(Cell cell, std::int64_t index, double cost, Direction step) {
    costs_[index] = CellLabels::inverted(cost);
    steps_[index] = step;
    const auto place = static_cast<std::int64_t>((cost + rest_(cell) - origin_) * buckets_a_cell);
    const auto slot = static_cast<int>(std::max(place, current_) & (buckets - 1));
    ring_[slot].push_back({cell, cost});
    used_ |= bit_at(slot);
  }

  [[GRIDROUTE_INLINE]] void settle(Offer from, std::int64_t index) {
    labels_.visit(from.cell);
    const int parity = model_.moves.parity_of(from.cell);
    const Lattice::Strides& strides = strides_[parity];
    DirectionSet better = 0;
    for_each_bit(model_.moves.exits(free_, from.cell), [&](Direction way) {
      const bool improves =
          CellLabels::inverted(from.cost + lengths_[way]) - rounding > costs_[index + strides[way]];
      better |= DirectionSet{improves} << way;
    });
    for_each_bit(better, [&](Direction way) {
      if (!model_.rate.allows(way, index, index + strides[way])) return;
      offer(from.cell + model_.moves.offset_of(way, parity), index + strides[way],
            from.cost + lengths_[way], way);
    });
  }

  std::array<List<Offer>, buckets>& ring_;
  CellLabels& labels_;
  const AnyModel& model_;
  const BitGrid& free_;
  Shape shape_;
  Rest rest_;
  CellLabels::Inverted* costs_;
  std::uint8_t* steps_;
  std::array<double, most_directions> lengths_;
  /// By parity.
  std::array<Lattice::Strides, 2> strides_;
  /// Buckets count from the estimate `origin_`. A bit for each of the ring says whether it is in
  /// use.
  double origin_ = 0;
  std::int64_t current_ = 0;
  Word used_ = 0;
};

std::optional<Course> EvenSearch::find(CellLabels& labels, const IndexedGrid& grid,
                                       const Rule& rule, Ends ends, Effort& effort) {
  const AnyModel model(grid, rule);
  const Cell goal = ends.goals[0];
  labels.reset(grid.shape, rule.moves == Moves::sixteen ? 2 : 1);
  const auto rest = [&moves = model.moves, place = model.moves.place_of(goal)](Cell cell) {
    const auto [rows, cols] = moves.place_of(cell) - place;
    return moves.length_across({1.0 * std::abs(rows), 1.0 * std::abs(cols)});
  };
  Run(*this, labels, model, grid.free(), rest)
      .spread(ends.starts[0], goal, search_limit(rule.max_cost / grid.cell_side(rule.units)),
              effort);
  if (effort.exhausted()) return std::nullopt;
  if (std::isinf(labels.cost_at(goal))) return Course{};
  return reversed(course_back(labels, model, grid.free(), goal));
}

}  // namespace gridroute::search
