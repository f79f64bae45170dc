#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "formats/text/source.hpp"

namespace gridroute::formats {

inline constexpr std::string_view npy_magic = "\x93NUMPY";

/// What a `.npy` file says about its two-dimensional array.
struct NpyHeader {
  /// NumPy's letter: b for bool, i and u for integers, f for floats.
  char kind = 'f';
  std::size_t item_size = 0;
  std::endian byte_order = std::endian::native;
  /// Whether the items lie column by column.
  bool fortran_order = false;
  std::size_t rows = 0;
  std::size_t cols = 0;
  /// Where the items begin.
  std::size_t offset = 0;
};

/// Reads versions 1 to 3. Fails unless the array has two dimensions and a plain type of number, and
/// the file holds all of it.
NpyHeader read_npy_header(const Source& source);

}  // namespace gridroute::formats
