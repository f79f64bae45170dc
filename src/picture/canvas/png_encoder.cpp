#include "picture/canvas/png_encoder.hpp"

#include <numeric>

#include "picture/canvas/png_pixels.hpp"

namespace gridroute::picture {

std::string encode_png(const Image& image, std::span<const Colour> palette) {
  return encoded({image.shape(), image.row(0), {palette.begin(), palette.end()}});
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
  PngPixels pixels{shade.shape(), shade.row(0), std::vector<Colour>(256),
                   std::vector<std::uint8_t>(256)};
  std::iota(pixels.opacities.begin(), pixels.opacities.end(), 0);
  return encoded(pixels);
}

std::vector<Colour> ink_colours() {
  std::vector<Colour> colours(ink_count);
  for (int ink = 0; ink < ink_count; ++ink) colours[ink] = colour_of(Ink::paper + ink);
  return colours;
}

}  // namespace gridroute::picture
