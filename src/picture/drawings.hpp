#pragma once

#include "gridroute/picture.hpp"
#include "picture/canvas/figure.hpp"

namespace gridroute::picture {

Figure figure_of(const GridScene& scene);
Figure figure_of(const PointScene& scene);

std::string text_of(const GridScene& scene, const TextOptions& options);
std::string text_of(const PointScene& scene, const TextOptions& options);

}  // namespace gridroute::picture
