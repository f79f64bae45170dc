// Tricks on a tile of 8×8 cells held in one word. Byte r is row r, and its bit 0 is westmost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::index {

class IndexedGrid;

inline constexpr int tile_side = 8;
inline constexpr Word west_column = 0x0101'0101'0101'0101;
inline constexpr Word east_column = west_column << 7;

/// The bit that stands for `cell` in its tile.
constexpr Word tile_bit(Cell cell) {
  return Word{1} << ((cell.row & 7) * tile_side + (cell.col & 7));
}

/// Spreads `seeds` both ways through `open` along a line whose cells are `stride` bits apart.
/// `forward` and `backward` are the open cells that a step of each kind may enter.
template <int stride>
constexpr Word fill_lines(Word seeds, Word forward, Word backward) {
  Word up = seeds;
  Word down = seeds;
  for (int shift = stride; shift < stride * tile_side; shift *= 2) {
    up |= (up << shift) & forward;
    down |= (down >> shift) & backward;
    forward &= forward << shift;
    backward &= backward >> shift;
  }
  return up | down;
}

/// Spreads `seeds`, a subset of `open`, along the rows or the columns of a tile.
constexpr Word fill_tile_rows(Word seeds, Word open) {
  return fill_lines<1>(seeds, open & ~west_column, open & ~east_column);
}
constexpr Word fill_tile_columns(Word seeds, Word open) {
  return fill_lines<tile_side>(seeds, open, open);
}

/// Tile numbers. Adding one takes no branch, as whether to add it cannot be predicted.
class TileList {
 public:
  void add_if(bool wanted, std::size_t tile) {
    tiles_[size_] = static_cast<std::uint32_t>(tile);
    size_ += wanted ? 1 : 0;
  }
  /// Must come before `count` more are added.
  void make_room(std::size_t count) {
    if (size_ + count > tiles_.size()) [[unlikely]]
      tiles_.resize(2 * (size_ + count));
  }
  std::size_t size() const { return size_; }
  std::size_t operator[](std::size_t index) const { return tiles_[index]; }
  void clear() { size_ = 0; }

 private:
  std::vector<std::uint32_t> tiles_;
  std::size_t size_ = 0;
};

/// The free cells of a grid as tiles, with a blocked tile past every edge.
class Tiles {
 public:
  static constexpr bool patchable = true;

  explicit Tiles(const IndexedGrid& grid);
  Tiles clone() const { return {stride_, tiles_.clone()}; }
  void patch(const IndexedGrid& grid, Window changed);
  std::size_t bytes() const { return bytes_of(tiles_); }

  std::size_t size() const { return tiles_.size(); }
  /// The distance from a tile to the one below it.
  std::size_t stride() const { return stride_; }
  Word operator[](std::size_t index) const { return tiles_[index]; }
  /// `cell` may lie one step outside the grid.
  std::size_t index_of(Cell cell) const {
    return ((cell.row >> 3) + 1) * stride_ + 1 + (cell.col >> 3);
  }
  /// The top left cell of a tile on the grid.
  Cell corner_of(std::size_t index) const {
    const auto stride = static_cast<std::uint32_t>(stride_);
    const auto inner = static_cast<std::uint32_t>(index - stride_ - 1);
    return {static_cast<int>(inner / stride * tile_side),
            static_cast<int>(inner % stride * tile_side)};
  }

 private:
  Tiles(std::size_t stride, Buffer<Word> tiles) : stride_(stride), tiles_(std::move(tiles)) {}

  std::size_t stride_;
  Buffer<Word> tiles_;
};

}  // namespace gridroute::index
