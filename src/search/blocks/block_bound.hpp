// A lower bound on the rest of a route, for all cells of a block's border at once.
#pragma once

#include <algorithm>
#include <array>

#include "base/compiler.hpp"
#include "grid/goal_boxes.hpp"
#include "grid/moves/octile.hpp"
#include "index/cost_landmarks.hpp"
#include "index/indexed_grid.hpp"
#include "search/blocks/line.hpp"

namespace gridroute::search {

/// The way across open ground at the least cost, or what the landmarks say if that is more.
class BlockBound {
 public:
  /// `landmarks` may be null, and are for a search that travels forwards.
  BlockBound(const IndexedGrid& grid, const Rule& rule, Ends ends, const CostLandmarks* landmarks);

  template <int lanes>
  [[GRIDROUTE_INLINE]] Line<lanes> along(Cell block, Border border) const {
    const Line<lanes> open = across_open_ground<lanes>(block, border);
    if (landmarks_ == nullptr) return open;
    const CostLandmarks::Potentials& potentials = landmarks_->along(block, border);
    std::array<float, Blocks::side> rises{};
    for (const auto [landmark, at_goal] : chosen_) {
      // Unrolled, it would not compile to vector instructions.
      GRIDROUTE_UNROLL(1)
      for (int cell = 0; cell < Blocks::side; ++cell)
        rises[cell] = std::max(rises[cell], at_goal - potentials[landmark][cell]);
    }
    return greater(open, rise_ * Line<lanes>::of(rises.data()));
  }

  /// Starts to fetch what `along` will read.
  void expect(Cell block, Border border) const {
    if (landmarks_ == nullptr) return;
    const CostLandmarks::Potentials& potentials = landmarks_->along(block, border);
    for (const Chosen chosen : chosen_) prefetch(&potentials[chosen.landmark]);
  }

 private:
  struct Chosen {
    int landmark;
    /// The least potential of any goal, less what rounding might add.
    float at_goal;
  };

  /// With the whole bound, the blocks along a route would tie. They would be solved before their
  /// neighbours had offered them all labels, and so again and again.
  static constexpr double share = 0.999;

  template <int lanes>
  [[GRIDROUTE_INLINE]] Line<lanes> across_open_ground(Cell block, Border border) const {
    using Row = Line<lanes>;
    static constexpr Blocks::Edge places{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const Cell first = Blocks::first_cell_of(block, border);
    const Row place = Row::of(places.data()) + Row::all(is_a_row(border) ? first.col : first.row);
    Row least = Row::all(HUGE_VAL);
    for (const Window& box : boxes_.boxes()) {
      const Span span = is_a_row(border) ? box.cols : box.rows;
      const Offset way = box.offset_from(first);
      const Row across = Row::all(std::abs(is_a_row(border) ? way.rows : way.cols));
      const Row lengthwise =
          greater(greater(Row::all(span.first) - place, place - Row::all(span.last)), Row::all(0));
      least = lesser(least, octile_.straight * greater(across, lengthwise) +
                                (octile_.diagonal - octile_.straight) * lesser(across, lengthwise));
    }
    return least;
  }

  GoalBoxes boxes_;
  Octile octile_;
  const CostLandmarks* landmarks_;
  /// What a unit of their potentials counts for.
  double rise_ = 0;
  /// Those that say most of the first start. Reading all would take longer than it saves.
  std::array<Chosen, 12> chosen_{};
};

}  // namespace gridroute::search
