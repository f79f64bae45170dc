#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "picture/canvas/palette.hpp"

namespace gridroute::picture {

/// Rows of places in a palette; or without one, of three bytes a pixel.
struct PngPixels {
  Shape shape;
  const void* bytes;
  std::vector<Colour> palette{};
  /// For each place in the palette; empty if all are opaque.
  std::vector<std::uint8_t> opacities{};
};

/// The bytes of the file. libpng writes them, or in the JavaScript package stb_image_write.
std::string encoded(const PngPixels& pixels);

}  // namespace gridroute::picture
