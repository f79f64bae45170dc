// A block that is being solved, laid out by rows or by columns. Its users speak of the lines of
// either view as rows.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "base/compiler.hpp"
#include "search/blocks/block_solver.hpp"
#include "search/blocks/line.hpp"

namespace gridroute::search {

/// What the steps within a block cost, by rows or by columns.
template <int lanes>
struct BlockGround {
  using Row = Line<lanes>;

  /// What lies past the grid is a wall.
  [[GRIDROUTE_INLINE]] void read(const PlainSteps& steps, Cell corner) {
    const Shape shape = steps.free->shape();
    const int rows = std::min(Row::size, shape.rows - corner.row);
    const int cols = std::min(Row::size, shape.cols - corner.col);
    std::array<Word, Row::size> free;
    Word free_in_all = whole_row;
    Row::for_each_row([&](int row) {
      const Word* const words = steps.free->row(corner.row + std::min(row, rows));
      free[row] = cells_from(words, corner.col) & whole_row;
      free_in_all &= free[row];
    });
    has_walls = free_in_all != whole_row;
    has_gates = has_walls && steps.corners != Corners::always;

    if (!steps.costs) {
      Row::for_each_row([&](int row) { rates[row] = Row::all(1); });
    } else if (rows < Row::size || cols < Row::size) [[unlikely]] {
      Blocks::Cells padded;
      steps.copy_costs(corner, {rows, cols}, padded);
      Row::for_each_row([&](int row) { rates[row] = Row::of(padded[row].data()); });
    } else {
      steps.costs.visit([&](const auto* costs) {
        costs += shape.index_of(corner);
        Row::for_each_row(
            [&](int row) { rates[row] = Row::of(costs + row * std::int64_t{shape.cols}); });
      });
    }
    if (!has_walls) return;
    Row::for_each_row([&](int row) {
      rates[row] = greater(rates[row], Row::barriers(free[row]));
      if (has_gates)
        gates[row] =
            Row::barriers(crossable(free[row], free[(row + 1) % Row::size], steps.corners));
    });
  }

  /// Makes this one that has been `read`, with its lines dealt.
  [[GRIDROUTE_INLINE]] void deal(const BlockGround& plain, bool by_columns) {
    const int sheets = plain.has_gates ? 2 : 1;
    GRIDROUTE_UNROLL(1)
    for (int sheet = 0; sheet < sheets; ++sheet) {
      const auto& from = sheet == 0 ? plain.rates : plain.gates;
      auto& to = sheet == 0 ? rates : gates;
      if (by_columns) {
        Row::template transpose<false, true>(from, to);
      } else {
        Row::for_each_row([&](int row) { to[row] = from[row].dealt(); });
      }
    }
  }

  /// Infinite at a wall.
  typename Row::Sheet rates;
  /// For the square of four cells of which each is the first: 0 if a diagonal step between free
  /// cells may cross it, or else infinity. Without `has_gates`, all may be crossed.
  typename Row::Sheet gates;
  bool has_walls;
  bool has_gates;

 private:
  static constexpr Word whole_row = (Word{1} << Row::size) - 1;

  static Word crossable(Word above, Word below, Corners corners) {
    const Word both = above & below;
    const Word either = above | below;
    if (corners == Corners::never) return both & both >> 1;
    return (both & either >> 1) | (either & both >> 1);
  }
};

/// The steps that a sweep takes.
enum class SweptSteps : std::uint8_t { straight, diagonal, gated };

template <int lanes>
class BlockView {
 public:
  using Row = Line<lanes>;
  static constexpr int last = Row::size - 1;

  [[GRIDROUTE_INLINE]] BlockView(const PlainSteps& steps, const BlockQuestion& question)
      : by_columns_(question.by_columns) {
    const Cell corner = Blocks::corner_of(question.block);
    plain_.read(steps, corner);
    grounds_[int{by_columns_}].deal(plain_, by_columns_);
    auto& rows = labels();
    const Blocks::Edge& left = *question.borders[at_side(0)];
    const Blocks::Edge& right = *question.borders[at_side(1)];
    const auto label = [&](int row, const Row& along) {
      rows[row] = along.template lowered<0>(left[row]).template lowered<last>(right[row]);
    };
    Row::for_each_row([&](int row) { label(row, Row::all(HUGE_VAL)); });
    for (const int end : {0, 1})
      label(end * last, Row::of(question.borders[at_end(end)]->data()).dealt());
    for (const auto& [cell, cost] : question.seeds) {
      const auto [row, col] = cell - corner;
      labels()[by_columns_ ? col : row].lower(by_columns_ ? row : col, cost);
    }
  }

  /// Both are dealt.
  typename Row::Sheet& labels() { return labels_[int{by_columns_}]; }
  const BlockGround<lanes>& ground() const { return grounds_[int{by_columns_}]; }
  bool has_walls() const { return plain_.has_walls; }
  bool has_gates() const { return plain_.has_gates; }

  /// The number of the `Border` that is the first row (0) or the last (1); or such a column.
  int at_end(int end) const { return (by_columns_ ? 2 : 0) + end; }
  int at_side(int side) const { return (by_columns_ ? 0 : 2) + side; }

  /// Whether routes seem to come from the last row.
  [[GRIDROUTE_INLINE]] bool rises_upwards() { return labels()[last].least() < labels()[0].least(); }

  /// Changes to the other view.
  [[GRIDROUTE_INLINE]] void turn() {
    Row::template transpose<true, true>(labels(), labels_[int{!by_columns_}]);
    by_columns_ = !by_columns_;
    if (!std::exchange(has_turned_, true)) grounds_[int{by_columns_}].deal(plain_, by_columns_);
  }

  /// Writes the first layer of each border, and `cells` unless that is null. Nothing may be used
  /// after that.
  [[GRIDROUTE_INLINE]] void finish(BlockAnswer& answer, Blocks::Cells* cells) {
    for (const int end : {0, 1})
      labels()[end * last].gathered().write(answer.borders[at_end(end)][0]);
    Row::for_each_row([&, &rows = labels(), &left = answer.borders[at_side(0)][0],
                       &right = answer.borders[at_side(1)][0]](int row) {
      left[row] = rows[row][0];
      right[row] = rows[row][last];
    });
    if (cells == nullptr) return;
    if (by_columns_) Row::template transpose<true, false>(labels_[1], labels_[0]);
    Row::for_each_row([&](int row) {
      (by_columns_ ? labels_[0][row] : labels_[0][row].gathered()).write((*cells)[row]);
    });
  }

 private:
  bool by_columns_;
  bool has_turned_ = false;
  BlockGround<lanes> plain_;
  /// Each by view.
  std::array<BlockGround<lanes>, 2> grounds_;
  std::array<typename Row::Sheet, 2> labels_;
};

}  // namespace gridroute::search
