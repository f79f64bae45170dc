// The SVG of a large map holds a PNG, and there is no libpng for WebAssembly to be had as headers.
#include <new>
#include <span>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "picture/canvas/png_pixels.hpp"

namespace gridroute::picture {
namespace {

/// Four bytes a pixel, since this writer knows no palettes.
std::vector<std::uint8_t> true_colours_of(const PngPixels& pixels) {
  const auto* const places = static_cast<const std::uint8_t*>(pixels.bytes);
  std::vector<std::uint8_t> bytes;
  for (const std::uint8_t place : std::span(places, pixels.shape.area())) {
    const auto [red, green, blue] = pixels.palette[place];
    const std::uint8_t opacity = pixels.opacities.empty() ? 255 : pixels.opacities[place];
    bytes.insert(bytes.end(), {red, green, blue, opacity});
  }
  return bytes;
}

}  // namespace

std::string encoded(const PngPixels& pixels) {
  const bool has_palette = !pixels.palette.empty();
  const std::vector colours = has_palette ? true_colours_of(pixels) : std::vector<std::uint8_t>();
  std::string file;
  const auto keep = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->assign(static_cast<char*>(bytes), size);
  };
  if (stbi_write_png_to_func(keep, &file, pixels.shape.cols, pixels.shape.rows, has_palette ? 4 : 3,
                             has_palette ? colours.data() : pixels.bytes, 0) == 0)
    throw std::bad_alloc();
  return file;
}

}  // namespace gridroute::picture
