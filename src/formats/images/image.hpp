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
  /// 0xRRGGBB, with each sample rounded to 8 bits. Empty without `Image::keep_colours`.
  std::vector<std::uint32_t> colours;
  /// Brightness to the eye, from 0 to 255. Empty without `Image::keep_lumas`, or until `coloured`.
  std::vector<std::uint8_t> lumas;
  /// Whether any pixel so far is not grey.
  bool coloured = false;
  bool keeps_colours = false;
  bool keeps_lumas = false;

  /// Takes pixels of 1 to 4 samples: grey or red, green and blue, then alpha. A sample is one byte,
  /// or if `max_sample` is above 255, two with the high one first.
  void unpack(std::span<const unsigned char> bytes, int channels, int max_sample);
  /// Takes pixels by their places in `palette`, which keeps its colours and lumas.
  void look_up(std::span<const unsigned char> indexes, const PixelRow& palette);
};

/// Reads an image from the top down, without holding all of it.
class Image {
 public:
  virtual ~Image() = default;

  /// The row lasts until the next call.
  virtual const PixelRow& next_row() = 0;

  /// Each makes rows hold that member too. Call it before the first row.
  void keep_colours() { pixels.keeps_colours = true; }
  void keep_lumas() { pixels.keeps_lumas = true; }

  /// The level of a white pixel.
  int white() const { return 3 * max_sample; }

  Shape shape;
  /// The sample of full brightness, and the alpha of an opaque pixel.
  int max_sample = 255;

 protected:
  PixelRow pixels;
};

/// The shape that a header states. Fails if it is past the limits for an image.
Shape checked_image_shape(const Source& source, std::int64_t rows, std::int64_t cols);

bool is_png(std::string_view head);
bool is_bmp(std::string_view head);
bool is_jpeg(std::string_view head);
bool is_netpbm(const Source& source);
/// Whether it is any of them.
bool is_image(const Source& source);

/// `source` must outlive the image.
std::unique_ptr<Image> open_png(const Source& source);
std::unique_ptr<Image> open_bmp(const Source& source);
std::unique_ptr<Image> open_jpeg(const Source& source);
std::unique_ptr<Image> open_netpbm(const Source& source);
/// Any of them, by its content.
std::unique_ptr<Image> open_image(const Source& source);

}  // namespace gridroute::formats
