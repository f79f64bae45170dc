#pragma once

#include <cstddef>
#include <cstdint>

#include "gridroute/cell.hpp"

namespace gridroute {

/// A view of one bit a cell. Bit c % 8 of byte c / 8 of a row stands for column c, as
/// `numpy.packbits` lays them out with `bitorder="little"`.
struct CellBits {
  Shape shape{};
  /// The first byte of row 0.
  const std::uint8_t* bytes = nullptr;
  /// The bytes from one row to the next.
  std::size_t stride = 0;

  /// For a cell on the grid.
  bool operator[](Cell cell) const {
    return (bytes[cell.row * stride + cell.col / 8] >> cell.col % 8 & 1) != 0;
  }
};

}  // namespace gridroute
