// The line above a picture.
#pragma once

#include <string>

#include "base/layers.hpp"
#include "gridroute/picture.hpp"

namespace gridroute::picture {

std::string caption_of(const GridScene& scene);
std::string caption_of(const PointScene& scene);

}  // namespace gridroute::picture
