// The wall corners of a grid, numbered row by row.
// Memory: a bit and a half for each cell, and 8 bytes a corner.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/lines/line.hpp"

namespace gridroute::index {

using WallCorner = std::uint32_t;

class WallCorners {
 public:
  /// Nothing if they would take more memory than this.
  static std::optional<WallCorners> of(const BitGrid& free, std::size_t most_bytes);

  std::size_t bytes() const { return marks_.bytes() + bytes_of(before_, points_); }
  WallCorner size() const { return static_cast<WallCorner>(points_.size()); }
  GridPoint operator[](WallCorner corner) const { return points_[corner]; }

  WallCorner at(GridPoint point) const {
    const Cell cell = cell_of(point);
    const std::size_t word = marks_.word_of(cell);
    return before_[word] + std::popcount(marks_.words()[word] & ~bits_from(cell.col));
  }

 private:
  explicit WallCorners(Shape shape) : marks_(shape), before_(marks_.words().size()) {}

  /// The cells whose top left corner is one, and for each word of those the number before it.
  BitGrid marks_;
  Buffer<WallCorner> before_;
  std::vector<GridPoint> points_;
};

}  // namespace gridroute::index
