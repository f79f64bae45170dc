// Solves a block on which bends are free of charge.
#pragma once

#include <cmath>
#include <utility>

#include "base/compiler.hpp"
#include "search/blocks/block_view.hpp"

namespace gridroute::search {

template <int lanes, Payer payer>
class StepSweeps {
 public:
  [[GRIDROUTE_INLINE]] StepSweeps(const PlainSteps& steps, const BlockQuestion& question)
      : view_(steps, question), steps_(steps), next_(question.next), diagonal_(steps.diagonal) {}

  /// Two sweeps in a row take all steps but those along the rows. Mostly these lower nothing, and
  /// the other view is spared.
  [[GRIDROUTE_INLINE]] void solve(BlockAnswer& answer, Blocks::Cells* cells) {
    // A wall cannot be left. With a label of 0, it cannot be entered either.
    const bool seals_walls = payer == Payer::left && view_.has_walls();
    if (seals_walls) label_walls(0);
    answer.work = 300;
    int part = 1;
    for (bool is_new_view = true, upwards = false;; answer.work += 70) {
      if (part < PlainSteps::expected_parts) steps_.expect(next_, part++);
      upwards = is_new_view ? view_.rises_upwards() : !upwards;
      const bool has_changed = sweep(upwards);
      if (std::exchange(is_new_view, false)) continue;
      if (part < PlainSteps::expected_parts) steps_.expect(next_, part++);
      is_new_view = step_along_rows();
      if (is_new_view) view_.turn();
      if (!is_new_view && !has_changed) break;
    }
    if (seals_walls) label_walls(HUGE_VAL);
    view_.finish(answer, cells);
  }

 private:
  using Row = Line<lanes>;
  static constexpr int last = Row::size - 1;

  [[GRIDROUTE_INLINE]] void label_walls(double label) {
    auto& rows = view_.labels();
    Row::for_each_row([&, &rates = view_.ground().rates](int row) {
      rows[row] = where_below(rates[row], Row::all(HUGE_VAL), rows[row], Row::all(label));
    });
  }

  /// This and the next two say whether they change a label.
  [[GRIDROUTE_INLINE]] bool sweep(bool upwards) {
    if (diagonal_ == 0) return sweep<SweptSteps::straight>(upwards);
    return view_.has_gates() ? sweep<SweptSteps::gated>(upwards)
                             : sweep<SweptSteps::diagonal>(upwards);
  }

  /// Without diagonal steps, one along the row follows each into it.
  template <SweptSteps steps>
  [[GRIDROUTE_INLINE]] bool sweep(bool upwards) {
    auto& rows = view_.labels();
    const BlockGround<lanes>& under = view_.ground();
    const double diagonal = diagonal_;
    const int stride = upwards ? -1 : 1;
    typename Row::Changes changes;
    int row = upwards ? last : 0;
    Row previous = rows[row];
    GRIDROUTE_UNROLL(1)
    for (int count = 0; count < last; ++count) {
      const Row& from = under.rates[row];
      const Row& gates = under.gates[upwards ? row - 1 : row];
      row += stride;
      const Row& to = under.rates[row];
      Row best = lesser(previous + rate(from, to), rows[row]);
      if constexpr (steps == SweptSteps::straight) {
        best = lesser(aslant<false>(best, to, to, 1, gates), best);
      } else {
        constexpr bool gated = steps == SweptSteps::gated;
        best = lesser(aslant<gated>(previous, from, to, diagonal, gates), best);
      }
      changes.note(rows[row], best);
      rows[row] = previous = best;
    }
    return changes.any();
  }

  [[GRIDROUTE_INLINE]] bool step_along_rows() {
    auto& rows = view_.labels();
    const auto& rates = view_.ground().rates;
    typename Row::Changes changes;
    GRIDROUTE_UNROLL(1)
    for (int row = 0; row <= last; ++row) {
      const Row best =
          lesser(aslant<false>(rows[row], rates[row], rates[row], 1, rates[row]), rows[row]);
      changes.note(rows[row], best);
      rows[row] = best;
    }
    return changes.any();
  }

  [[GRIDROUTE_INLINE]] static Row rate(const Row& from, const Row& to) {
    if constexpr (payer == Payer::both) return 0.5 * from + 0.5 * to;
    return payer == Payer::left ? from : to;
  }

  /// The least cost by a step of this `length` from one column further left or right.
  template <bool gated>
  [[GRIDROUTE_INLINE]] static Row aslant(const Row& row, const Row& from, const Row& to,
                                         double length, const Row& gates) {
    const Row leaving = payer == Payer::left ? row + length * from : row;
    const Row from_left = (gated ? greater(leaving, gates) : leaving).template shifted<-1>();
    Row from_right = leaving.template shifted<1>();
    if constexpr (gated) from_right = greater(from_right, gates);
    if constexpr (payer == Payer::both) {
      return lesser(from_left + length * rate(from.template shifted<-1>(), to),
                    from_right + length * rate(from.template shifted<1>(), to));
    }
    const Row either = lesser(from_left, from_right);
    return payer == Payer::left ? either : either + length * to;
  }

  BlockView<lanes> view_;
  const PlainSteps& steps_;
  Cell next_;
  double diagonal_;
};

}  // namespace gridroute::search
