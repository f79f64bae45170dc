#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "grid/window.hpp"

namespace gridroute::grid {

enum class Border : std::uint8_t { top, bottom, left, right };
inline constexpr std::array all_borders{Border::top, Border::bottom, Border::left, Border::right};

constexpr int number_of(Border border) { return static_cast<int>(border); }
constexpr bool is_a_row(Border border) { return border <= Border::bottom; }
/// The way to the block that shares it.
constexpr Offset way_over(Border border) {
  const int sign = number_of(border) % 2 * 2 - 1;
  return is_a_row(border) ? Offset{sign, 0} : Offset{0, sign};
}

/// Cuts a grid into squares that share their borders with their neighbours. So each step to one of
/// the 8 neighbours lies within a block, and so do the cells beside it. A block is named by its row
/// and column among the blocks. The last ones may reach past the grid.
class Blocks {
 public:
  static constexpr int side = 16;
  static constexpr int pitch = side - 1;

  /// A number for each cell of a border, from the top or the left; and for each cell of a block,
  /// row by row.
  using Edge = std::array<double, side>;
  using Cells = std::array<Edge, side>;

  Blocks() = default;
  explicit Blocks(Shape grid) : shape_{count_along(grid.rows), count_along(grid.cols)} {}

  /// The rows and columns of blocks.
  Shape shape() const { return shape_; }

  static Cell corner_of(Cell block) { return {block.row * pitch, block.col * pitch}; }
  static Cell first_cell_of(Cell block, Border border) {
    return corner_of(first_corner_of(block, border));
  }

  /// Numbers the borders, so that one which two blocks share has one number.
  std::int64_t edge_count() const { return 2 * corners().area(); }
  std::size_t edge_of(Cell block, Border border) const {
    return 2 * corners().index_of(first_corner_of(block, border)) + (is_a_row(border) ? 0 : 1);
  }

  /// The rows and columns of the blocks that hold all of `cells`, which are at most a step apart.
  Window holding(Window cells) const {
    const auto along = [](Span span, int blocks) {
      return Span{std::max(span.last - 1, 0) / pitch, std::min(span.first / pitch, blocks - 1)};
    };
    return {along(cells.rows, shape_.rows), along(cells.cols, shape_.cols)};
  }
  /// Those that hold any of `cells`.
  Window touching(Window cells) const {
    const auto along = [](Span span, int blocks) {
      return Span{std::max(span.first - 1, 0) / pitch, std::min(span.last / pitch, blocks - 1)};
    };
    return {along(cells.rows, shape_.rows), along(cells.cols, shape_.cols)};
  }
  /// One of those that hold a cell.
  Cell block_of(Cell cell) const {
    return {std::min(cell.row / pitch, shape_.rows - 1),
            std::min(cell.col / pitch, shape_.cols - 1)};
  }

 private:
  Shape corners() const { return {shape_.rows + 1, shape_.cols + 1}; }
  static Cell first_corner_of(Cell block, Border border) {
    return number_of(border) % 2 == 0 ? block : block + way_over(border);
  }
  static int count_along(int cells) { return std::max(cells - 2, 0) / pitch + 1; }

  Shape shape_;
};

}  // namespace gridroute::grid
