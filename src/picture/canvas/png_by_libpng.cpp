// Maps are long runs of few colours, and most rows repeat the one above. So each row is stored as
// its difference from that one, and zlib looks for nothing but runs, which is its fastest mode.
#include <csetjmp>
#include <new>

#include <png.h>
#include <zlib.h>

#include "picture/canvas/png_pixels.hpp"

namespace gridroute::picture {
namespace {

static_assert(sizeof(Colour) == sizeof(png_color));

void append_png_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(bytes), count);
    return;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it must not cross libpng.
  }
  png_longjmp(png, 1);
}

/// libpng fails by a long jump, so nothing here may need a destructor.
bool write_png(png_structp png, png_infop info, const PngPixels& pixels) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const auto& [shape, bytes, palette, opacities] = pixels;
  png_set_IHDR(png, info, shape.cols, shape.rows, 8,
               palette.empty() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (!palette.empty()) {
    png_set_PLTE(png, info, reinterpret_cast<png_const_colorp>(palette.data()),
                 static_cast<int>(palette.size()));
  }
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

}  // namespace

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

}  // namespace gridroute::picture
