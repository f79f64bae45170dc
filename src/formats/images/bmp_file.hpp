// The parts of a BMP file, each checked against the file's size.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "formats/text/source.hpp"

namespace gridroute::formats {

struct BmpFile {
  /// In bytes, with the padding to a multiple of four.
  std::size_t row_size() const { return (std::size_t{1} * shape.cols * depth + 31) / 32 * 4; }

  Shape shape{};
  bool top_down = false;
  /// Bits a pixel.
  int depth = 0;
  bool run_length_coded = false;
  /// With 16 or 32 bits a pixel, those of red, green, blue and alpha.
  std::array<std::uint32_t, 4> masks{};
  /// With up to 8 bits a pixel, four bytes a colour: blue, green, red and a spare one.
  std::string palette{};
  /// The rest of the file, from the first pixel on.
  std::string_view data{};
};

/// `source` must outlive the result.
BmpFile read_bmp_file(const Source& source);

/// The pixels of a run-length coded file, one byte each, in rows with no padding.
Buffer<char> expand_bmp_runs(const Source& source, const BmpFile& file);

/// The number in up to four bytes, of which the lowest comes first.
std::uint32_t little_endian(std::string_view bytes);

template <class... Parts>
[[noreturn]] void fail_as_damaged_bmp(const Source& source, const Parts&... cause) {
  source.fail("is a damaged BMP image: ", cause...);
}

}  // namespace gridroute::formats
