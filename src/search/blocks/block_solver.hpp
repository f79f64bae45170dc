// Spreads labels across one block, until no step within it lowers any. A sweep takes each row in
// turn from the one before it, all cells at once, and so follows every route that keeps within 45°
// of its direction. Sweeps go up and down the rows, and if that is not enough, the columns.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "base/effort.hpp"
#include "grid/blocks.hpp"
#include "grid/cost_model.hpp"

namespace gridroute::search {

/// Whose cost a step pays, as the search travels.
enum class Payer : std::uint8_t { entered, left, both };

/// The steps of a rule that `is_plain`. The grid and the cells must outlive this.
struct PlainSteps {
  PlainSteps() = default;
  PlainSteps(const GridModel& grid, const BitGrid& free_cells, const Rule& rule, Travel travel);

  /// That of a legal step, without the bend.
  double cost_of(Cell from, Cell to) const {
    const double length = from.row != to.row && from.col != to.col ? diagonal : 1;
    if (!costs) return length;
    const double left = costs[free->shape().index_of(from)];
    const double entered = costs[free->shape().index_of(to)];
    if (payer == Payer::both) return length * (0.5 * left + 0.5 * entered);
    return length * (payer == Payer::left ? left : entered);
  }

  /// The costs of a block that reaches past the grid, with 0 there.
  void copy_costs(Cell corner, Shape within, Blocks::Cells& cells) const;
  /// Fetches ahead a part of what solving this block will need. Of more at once, the processor
  /// would drop some.
  static constexpr int expected_parts = 4;
  void expect(Cell block, int part) const;

  /// How many labels a cell of a border has. The first is its least cost. With a bend cost, the
  /// others are those of the six ways to cross the border without a bend.
  static constexpr int most_layers = 7;
  int layers() const { return bend_cost > 0 ? most_layers : 1; }

  const BitGrid* free = nullptr;
  ValueView costs;
  /// 0 with four moves.
  double diagonal = 0;
  /// In cells. Each leg pays it, the first too, and a route may turn straight back.
  double bend_cost = 0;
  Corners corners = Corners::always;
  Payer payer = Payer::entered;
};

/// A cell that has a label to begin with.
struct Seed {
  Cell cell;
  double cost;
};

/// The labels of a border, layer by layer.
using BorderLabels = std::array<Blocks::Edge, PlainSteps::most_layers>;

inline constexpr BorderLabels no_labels = [] {
  BorderLabels layers{};
  for (Blocks::Edge& layer : layers) layer.fill(HUGE_VAL);
  return layers;
}();

/// A block, and the labels that it has to begin with.
struct BlockQuestion {
  Cell block;
  /// By `Border`, the first of its layers.
  std::array<const Blocks::Edge*, 4> borders{no_labels.data(), no_labels.data(), no_labels.data(),
                                             no_labels.data()};
  /// Free cells of the block.
  std::span<const Seed> seeds{};
  /// Whether its best labels have come from a side, so that the columns are better swept first.
  bool by_columns = false;
  /// The block that is likely to be solved next.
  Cell next = block;
};

struct BlockAnswer {
  alignas(32) std::array<BorderLabels, 4> borders;
  Work work;
};

/// Also writes the least cost of all `cells`, unless that is null.
BlockAnswer solve_block(const PlainSteps& steps, const BlockQuestion& question,
                        Blocks::Cells* cells = nullptr);

}  // namespace gridroute::search
