// Solves a block under a bend cost. A sweep carries three *rays* along, one for each direction of
// its steps: the cost of going on that way, which at each cell is at most its label plus a bend. So
// a cell needs only one label, unless a ray leaves the block there.
#pragma once

#include <cmath>

#include "base/compiler.hpp"
#include "search/blocks/block_view.hpp"

namespace gridroute::search {

template <int lanes, Payer payer>
class RaySweeps {
 public:
  [[GRIDROUTE_INLINE]] RaySweeps(const PlainSteps& steps, const BlockQuestion& question)
      : view_(steps, question), steps_(steps), question_(question) {}

  /// Each view gets a pair of sweeps in turn, until a pair in each has seen the final labels. A
  /// sweep sees its own changes, so the first of a pair may make some, and the second may not.
  [[GRIDROUTE_INLINE]] void solve(BlockAnswer& answer, Blocks::Cells* cells) {
    answer.work = 500;
    bool upwards = false;
    for (int sweeps = 0, since_change = 0; since_change < 4; ++sweeps, answer.work += 150) {
      if (sweeps > 0 && sweeps % 2 == 0) view_.turn();
      upwards = sweeps % 2 == 0 ? view_.rises_upwards() : !upwards;
      const bool has_changed = sweep(upwards, answer);
      since_change = has_changed ? 1 - sweeps % 2 : since_change + 1;
    }
    view_.finish(answer, cells);
    for (int border = 0; border < 4; ++border) complete(border, answer.borders[border]);
  }

 private:
  using Row = Line<lanes>;
  static constexpr int last = Row::size - 1;

  /// A ray crosses a border towards higher rows or columns (`way` 0) or lower ones (1). It goes
  /// straight, or also towards higher places along the border (`slant` 0) or lower ones (1).
  static constexpr int layer_of(int way) { return 1 + 3 * way; }
  static constexpr int layer_of(int way, int slant) { return layer_of(way) + 1 + slant; }

  /// Whether it changes a label. It writes the rays that leave the block.
  [[GRIDROUTE_INLINE]] bool sweep(bool upwards, BlockAnswer& answer) {
    if (steps_.diagonal == 0) return sweep<SweptSteps::straight>(upwards, answer);
    return view_.has_gates() ? sweep<SweptSteps::gated>(upwards, answer)
                             : sweep<SweptSteps::diagonal>(upwards, answer);
  }

  template <SweptSteps steps>
  [[GRIDROUTE_INLINE]] bool sweep(bool upwards, BlockAnswer& answer) {
    constexpr bool slants = steps != SweptSteps::straight;
    const int way = upwards ? 1 : 0;
    auto& rows = view_.labels();
    const BlockGround<lanes>& under = view_.ground();
    const Row bend = Row::all(steps_.bend_cost);
    const double diagonal = steps_.diagonal;
    const Blocks::Edge* const behind = question_.borders[view_.at_end(way)];
    // The rays that slant to the right come in at the left, and so on.
    const Blocks::Edge& in_at_left = question_.borders[view_.at_side(0)][layer_of(0, way)];
    const Blocks::Edge& in_at_right = question_.borders[view_.at_side(1)][layer_of(1, way)];
    Blocks::Edge& out_at_right = answer.borders[view_.at_side(1)][layer_of(0, way)];
    Blocks::Edge& out_at_left = answer.borders[view_.at_side(0)][layer_of(1, way)];

    Row straight = Row::of(behind[layer_of(way)].data()).dealt();
    Row right = Row::of(behind[layer_of(way, 0)].data()).dealt();
    Row left = Row::of(behind[layer_of(way, 1)].data()).dealt();
    typename Row::Changes changes;
    for (int row = way * last;;) {
      const Row turning = rows[row] + bend;
      straight = lesser(straight, turning);
      if constexpr (slants) {
        right = lesser(right, turning).template lowered<0>(in_at_left[row]);
        left = lesser(left, turning).template lowered<last>(in_at_right[row]);
        out_at_right[row] = right[last];
        out_at_left[row] = left[0];
      }
      if (row == (1 - way) * last) break;

      const Row& from = under.rates[row];
      const Row& gates = under.gates[row - way];
      row += 1 - 2 * way;
      const Row& to = under.rates[row];
      straight = straight + rate(from, to);
      Row best = lesser(straight, rows[row]);
      if constexpr (slants) {
        if constexpr (steps == SweptSteps::gated) right = greater(right, gates);
        right = right.template shifted<-1>() + diagonal * rate(from.template shifted<-1>(), to);
        left = left.template shifted<1>() + diagonal * rate(from.template shifted<1>(), to);
        if constexpr (steps == SweptSteps::gated) left = greater(left, gates);
        best = lesser(lesser(right, left), best);
      }
      changes.note(rows[row], best);
      rows[row] = best;
    }
    BorderLabels& ahead = answer.borders[view_.at_end(1 - way)];
    straight.gathered().write(ahead[layer_of(way)]);
    (slants ? right : Row::all(HUGE_VAL)).gathered().write(ahead[layer_of(way, 0)]);
    (slants ? left : Row::all(HUGE_VAL)).gathered().write(ahead[layer_of(way, 1)]);
    return changes.any();
  }

  /// Adds the rays that come in. No ray may cost more than a bend on top of the label, or the
  /// neighbour would take that for news.
  [[GRIDROUTE_INLINE]] void complete(int border, BorderLabels& labels) const {
    const Row turning = Row::of(labels[0].data()) + Row::all(steps_.bend_cost);
    const int way_out = border % 2 == 0 ? 1 : 0;
    for (int layer = 1; layer < PlainSteps::most_layers; ++layer) {
      Row ray = lesser(Row::of(question_.borders[border][layer].data()), turning);
      if ((layer - 1) / 3 == way_out) ray = lesser(Row::of(labels[layer].data()), ray);
      ray.write(labels[layer]);
    }
  }

  /// Infinite into a wall.
  [[GRIDROUTE_INLINE]] static Row rate(const Row& from, const Row& to) {
    if constexpr (payer == Payer::both) return 0.5 * from + 0.5 * to;
    return payer == Payer::left ? where_below(to, Row::all(HUGE_VAL), from, to) : to;
  }

  BlockView<lanes> view_;
  const PlainSteps& steps_;
  const BlockQuestion& question_;
};

}  // namespace gridroute::search
