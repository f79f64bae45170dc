// Images as walls and as costs.
#pragma once

#include <optional>

#include "formats/images/image.hpp"
#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// What the legend leaves out is read as usual. As walls, a pixel darker than `threshold`, when
/// laid over white, is a wall. As costs, a pixel's grey is its cost, and one that is not opaque is
/// blocked.
Map read_image_grid(const Source& source, Image& image, const Meanings& meanings,
                    std::optional<double> threshold);

}  // namespace gridroute::formats
