// Images of any format as rows of pixels.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

struct PixelRow {
  /// The sum of each pixel's red, green and blue: three times its grey.
  std::vector<std::int32_t> levels;
  /// Empty if the image is opaque.
  std::vector<std::uint16_t> alphas;
  /// Whether any pixel so far is not grey.
  bool coloured = false;

  /// Takes pixels of 1 to 4 samples: grey or red, green and blue, then alpha. A sample is one byte,
  /// or two with the high one first.
  void unpack(std::span<const unsigned char> bytes, int channels, int sample_size);
};

/// Reads an image from the top down, without holding all of it.
class Image {
 public:
  virtual ~Image() = default;

  /// The row lasts until the next call.
  virtual const PixelRow& next_row() = 0;

  /// The level of a white pixel.
  int white() const { return 3 * max_sample; }

  Shape shape;
  /// The sample of full brightness, and the alpha of an opaque pixel.
  int max_sample = 255;
};

/// The shape that a header states. Fails if it is past the limits for an image.
Shape checked_image_shape(const Source& source, std::int64_t rows, std::int64_t cols);

bool is_png(std::string_view head);
bool is_netpbm(const Source& source);

/// `source` must outlive the image.
std::unique_ptr<Image> open_png(const Source& source);
std::unique_ptr<Image> open_netpbm(const Source& source);
/// Either, by its content.
std::unique_ptr<Image> open_image(const Source& source);

}  // namespace gridroute::formats
