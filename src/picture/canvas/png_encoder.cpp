// Maps are long runs of few colours, and most rows repeat the one above. So each row is stored as
// its difference from that one, and zlib looks for nothing but runs, which is its fastest mode.
#include "picture/canvas/png_encoder.hpp"

#include <csetjmp>
#include <new>
#include <numeric>

#include <png.h>
#include <zlib.h>

namespace gridroute::picture {
namespace {

void append_png_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(bytes), count);
    return;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it must not cross libpng.
  }
  png_longjmp(png, 1);
}

/// Rows of places in a palette; or without one, of three bytes a pixel.
struct PngPixels {
  Shape shape;
  const void* bytes;
  std::vector<png_color> palette{};
  /// For each place in the palette; empty if all are opaque.
  std::vector<png_byte> opacities{};
};

/// libpng fails by a long jump, so nothing here may need a destructor.
bool write_png(png_structp png, png_infop info, const PngPixels& pixels) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const auto& [shape, bytes, palette, opacities] = pixels;
  png_set_IHDR(png, info, shape.cols, shape.rows, 8,
               palette.empty() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (!palette.empty()) png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
  if (!opacities.empty())
    png_set_tRNS(png, info, opacities.data(), static_cast<int>(opacities.size()), nullptr);
  png_set_check_for_invalid_index(png, 0);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_strategy(png, palette.empty() ? Z_FILTERED : Z_RLE);
  png_set_compression_level(png, palette.empty() ? 3 : Z_DEFAULT_COMPRESSION);
  png_set_compression_mem_level(png, 5);
  png_write_info(png, info);
  for (int row = 0; row < shape.rows; ++row)
    png_write_row(png, static_cast<png_const_bytep>(bytes) + row * png_get_rowbytes(png, info));
  png_write_end(png, nullptr);
  return true;
}

std::string encoded(const PngPixels& pixels) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &bytes, append_png_bytes, [](png_structp) {});
  const bool written = info != nullptr && write_png(png, info, pixels);
  png_destroy_write_struct(&png, &info);
  if (!written) throw std::bad_alloc();
  return bytes;
}

}  // namespace

std::string encode_png(const Image& image, std::span<const Colour> palette) {
  PngPixels pixels{image.shape(), image.row(0)};
  for (const auto [red, green, blue] : palette) pixels.palette.push_back({red, green, blue});
  return encoded(pixels);
}

std::string encode_png(const Image& image, std::span<const Colour> palette, const Shade& shade) {
  static_assert(sizeof(Colour) == 3);
  std::vector<Colour> colours;
  colours.reserve(image.shape().area());
  Window::whole(image.shape()).for_each_cell([&](Cell pixel) {
    colours.push_back(mixed(palette[number_of(image[pixel])], {}, shade[pixel] / 255.0));
  });
  return encoded({image.shape(), colours.data()});
}

std::string encode_png(const Shade& shade) {
  PngPixels pixels{shade.shape(), shade.row(0), std::vector<png_color>(256),
                   std::vector<png_byte>(256)};
  std::iota(pixels.opacities.begin(), pixels.opacities.end(), 0);
  return encoded(pixels);
}

std::vector<Colour> ink_colours() {
  std::vector<Colour> colours(ink_count);
  for (int ink = 0; ink < ink_count; ++ink) colours[ink] = colour_of(Ink::paper + ink);
  return colours;
}

}  // namespace gridroute::picture
