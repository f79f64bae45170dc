// Images as walls and as costs.
#pragma once

#include "formats/images/image.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// A pixel darker than `threshold`, when laid over white, is a wall.
Map read_image_walls(Image& image, double threshold);

/// A pixel's grey, as stored, is its cost. One that is not opaque is blocked.
Map read_image_costs(const Source& source, Image& image);

}  // namespace gridroute::formats
