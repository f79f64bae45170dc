#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "grid/bit_grid.hpp"
#include "gridroute/cell.hpp"
#include "picture/canvas/palette.hpp"

namespace gridroute::picture {

/// One byte a pixel, row by row, starting as zero.
template <class Pixel>
class Plane {
  static_assert(sizeof(Pixel) == 1);

 public:
  explicit Plane(Shape shape) : shape_(shape), pixels_(shape.area()) {}

  Shape shape() const { return shape_; }
  Pixel& operator[](Cell cell) { return pixels_[shape_.index_of(cell)]; }
  Pixel operator[](Cell cell) const { return pixels_[shape_.index_of(cell)]; }
  Pixel* row(int row) { return pixels_.data() + shape_.index_of({row, 0}); }
  const Pixel* row(int row) const { return pixels_.data() + shape_.index_of({row, 0}); }

  /// For a span that is not empty.
  void fill(int row, Span span, Pixel pixel) {
    std::memset(this->row(row) + span.first, static_cast<int>(pixel), span.last - span.first + 1);
  }

  /// Calls `visit` with the row, span and value of each run of equal pixels other than zero.
  template <class Visit>
  void for_each_run(Visit visit) const {
    for (int row = 0; row < shape_.rows; ++row) {
      const Pixel* const pixels = this->row(row);
      for (int first = 0, last = 0; first < shape_.cols; first = last + 1) {
        last = end_of_run(pixels, first);
        if (pixels[first] != Pixel{}) visit(row, Span{first, last}, pixels[first]);
      }
    }
  }

 private:
  int end_of_run(const Pixel* pixels, int col) const {
    while (col + 8 < shape_.cols && std::memcmp(pixels + col, pixels + col + 1, 8) == 0) col += 8;
    while (col + 1 < shape_.cols && pixels[col] == pixels[col + 1]) ++col;
    return col;
  }

  Shape shape_;
  std::vector<Pixel> pixels_;
};

using Image = Plane<Ink>;
/// How much darker each pixel is than its ink, from 0 for not at all to 255 for black.
using Shade = Plane<std::uint8_t>;

}  // namespace gridroute::picture
