// Maps are long runs of few colours, and most rows repeat the one above. So each row is stored as
// its difference from that one, and zlib looks for nothing but runs, which is its fastest mode.
#include "picture/canvas/png_encoder.hpp"

#include <csetjmp>
#include <new>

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

/// libpng fails by a long jump, so nothing here may need a destructor.
bool write_png(png_structp png, png_infop info, const Image& image,
               std::span<const png_color> palette) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  png_set_IHDR(png, info, image.shape().cols, image.shape().rows, 8, PNG_COLOR_TYPE_PALETTE,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
  png_set_check_for_invalid_index(png, 0);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_strategy(png, Z_RLE);
  png_set_compression_mem_level(png, 5);
  png_write_info(png, info);
  for (int row = 0; row < image.shape().rows; ++row) {
    png_write_row(png, reinterpret_cast<png_const_bytep>(image.row(row)));
  }
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

std::string encode_png(const Image& image, std::span<const Colour> palette) {
  std::vector<png_color> colours;
  for (const auto [red, green, blue] : palette) colours.push_back({red, green, blue});
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &bytes, append_png_bytes, [](png_structp) {});
  const bool written = info != nullptr && write_png(png, info, image, colours);
  png_destroy_write_struct(&png, &info);
  if (!written) throw std::bad_alloc();
  return bytes;
}

std::vector<Colour> ink_colours() {
  std::vector<Colour> colours(ink_count);
  for (int ink = 0; ink < ink_count; ++ink) colours[ink] = colour_of(Ink::paper + ink);
  return colours;
}

}  // namespace gridroute::picture
