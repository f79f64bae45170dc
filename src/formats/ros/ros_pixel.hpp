// What one pixel of a ROS map stands for.
#pragma once

#include <cstdint>
#include <optional>

#include "formats/images/image.hpp"
#include "formats/ros/ros_yaml.hpp"

namespace gridroute::formats {

enum class Occupancy : std::uint8_t { free, occupied, unknown };

/// A pixel in 8 bits, as map servers see it.
struct RosPixel {
  /// An opaque grey one. `level` is as in a `PixelRow`.
  static RosPixel of_level(int level, int max_sample);
  /// The row must keep its lumas.
  static RosPixel at(const PixelRow& row, std::size_t col, int max_sample);

  bool is_opaque() const { return alpha.value_or(255) == 255; }

  /// Its luma.
  int grey = 0;
  /// The sum of its red, green and blue.
  int sum = 3 * grey;
  /// Nothing in an image without alpha.
  std::optional<int> alpha{};
};

/// The occupancy from 0 to 100 that Nav2's map server publishes, or nothing for unknown.
std::optional<int> percent_of(const RosYaml& yaml, RosPixel pixel);
/// Only 100 is occupied.
Occupancy occupancy_of(const RosYaml& yaml, RosPixel pixel);
/// The same by ROS 1's map_server.
Occupancy ros1_occupancy_of(const RosYaml& yaml, RosPixel pixel);

}  // namespace gridroute::formats
