#pragma once

#include <span>
#include <string>

#include "picture/canvas/image.hpp"

namespace gridroute::picture {

/// A PNG file of `image`, whose pixels are places in `palette`.
std::string encode_png(const Image& image, std::span<const Colour> palette);

/// The same in full colour, darkened by a `shade` of the image's shape.
std::string encode_png(const Image& image, std::span<const Colour> palette, const Shade& shade);
/// Black, and as opaque as the shade is dark.
std::string encode_png(const Shade& shade);

/// The colour of each `Ink`.
std::vector<Colour> ink_colours();

}  // namespace gridroute::picture
