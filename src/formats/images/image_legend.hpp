#pragma once

#include <functional>
#include <optional>
#include <span>

#include "formats/images/image.hpp"
#include "formats/legend/painter.hpp"

namespace gridroute::formats {

inline bool is_grey(std::uint32_t colour) { return colour == (colour & 255) * 0x010101; }

/// The stored sample of a grey pixel.
inline std::optional<double> grey_at(const PixelRow& pixels, std::size_t col) {
  return is_grey(pixels.colours[col]) ? std::optional(pixels.levels[col] / 3.0) : std::nullopt;
}

/// Fills in what each pixel of a row means without a legend; nothing where it has no meaning.
using UsualPixels = std::function<void(const PixelRow&, std::span<std::optional<Meaning>>)>;

/// Reads an image by a legend, with a warning if that leaves out colours or greys.
Map paint_image(const Source& source, Image& image, const Meanings& meanings,
                const UsualPixels& usual, std::optional<Frame> frame = {});

}  // namespace gridroute::formats
