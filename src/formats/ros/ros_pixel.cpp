#include "formats/ros/ros_pixel.hpp"

#include <cmath>

namespace gridroute::formats {

RosPixel RosPixel::of_level(int level, int max_sample) {
  return {.grey = 255 * level / (3 * max_sample)};
}

RosPixel RosPixel::at(const PixelRow& row, std::size_t col, int max_sample) {
  RosPixel pixel = of_level(row.levels[col], max_sample);
  if (max_sample == 255) pixel.sum = row.levels[col];
  if (row.coloured) pixel.grey = row.lumas[col];
  if (!row.alphas.empty()) pixel.alpha = 255 * row.alphas[col] / max_sample;
  return pixel;
}

/// Nav2 works in floats, and their rounding decides for a pixel on a threshold.
std::optional<int> percent_of(const RosYaml& yaml, RosPixel pixel) {
  if (yaml.mode == RosYaml::Mode::raw)
    return pixel.grey <= 100 ? std::optional(pixel.grey) : std::nullopt;
  if (!pixel.is_opaque()) return std::nullopt;
  const float light = static_cast<float>(pixel.grey) / 255;
  const float chance = yaml.negate ? light : 1 - light;
  const auto most_free = static_cast<float>(yaml.free_thresh);
  if (chance <= most_free) return 0;
  if (chance >= static_cast<float>(yaml.occupied_thresh)) return 100;
  if (yaml.mode == RosYaml::Mode::trinary) return std::nullopt;
  const auto gap = static_cast<float>(yaml.occupied_thresh - yaml.free_thresh);
  return static_cast<int>(std::lround((chance - most_free) / gap * 100));
}

Occupancy occupancy_of(const RosYaml& yaml, RosPixel pixel) {
  const std::optional<int> percent = percent_of(yaml, pixel);
  if (!percent) return Occupancy::unknown;
  return *percent >= 100 ? Occupancy::occupied : Occupancy::free;
}

Occupancy ros1_occupancy_of(const RosYaml& yaml, RosPixel pixel) {
  const bool trinary = yaml.mode == RosYaml::Mode::trinary;
  const double mean = trinary && pixel.alpha ? (pixel.sum + *pixel.alpha) / 4.0 : pixel.sum / 3.0;
  const double light = yaml.negate ? 255 - mean : mean;
  if (yaml.mode == RosYaml::Mode::raw) {
    if (light == 255) return Occupancy::unknown;
    return light >= 100 ? Occupancy::occupied : Occupancy::free;
  }
  const double chance = (255 - light) / 255;
  if (chance > yaml.occupied_thresh) return Occupancy::occupied;
  if (chance < yaml.free_thresh) return Occupancy::free;
  return trinary || pixel.alpha == 0 ? Occupancy::unknown : Occupancy::free;
}

}  // namespace gridroute::formats
