// Counts the pixels of a ROS map that its author may have meant otherwise, and words the warnings.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/ros/ros_pixel.hpp"

namespace gridroute::formats {

/// In a mask, free and unknown pixels are alike.
enum class RosUse : std::uint8_t { map, mask };

class RosDoubts {
 public:
  /// The lowest bits of a byte, which doubts leave to an `Occupancy`.
  static constexpr int spare_bits = 2;

  RosDoubts(const Source& source, const RosYaml& yaml, RosUse use)
      : source_(source), yaml_(yaml), use_(use) {}

  /// A bit for each doubt about the pixel.
  std::uint8_t about(RosPixel pixel) const;
  /// Counts the doubts of some pixels, each a byte that `about` gave.
  void add(std::string_view pixels);

  std::vector<Diagnostic> warnings() const;
  /// For a mask with no occupied pixel, in place of those.
  std::vector<Diagnostic> warnings_of_idle_mask() const;

 private:
  enum Doubt : std::uint8_t {
    /// The grey that savers write for unknown is free.
    freed_unknown = spare_bits,
    /// It is neither free nor occupied, and blocks nothing.
    in_between,
    /// It would block if it were opaque.
    translucent,
    /// ROS 1 reads it otherwise.
    ros1_rule,
    ros1_colour,
    ros1_alpha,
  };

  bool is_in_between(RosPixel pixel) const;
  std::optional<Doubt> ros1_doubt(RosPixel pixel) const;
  /// Why the pixels that look as if they might block do not.
  std::vector<std::string> reasons_for_not_blocking() const;
  std::string what_would_block() const;
  std::string_view ros1_rule_in_words() const;
  void add_ros1_warning(std::vector<Diagnostic>& warnings) const;

  const Source& source_;
  const RosYaml& yaml_;
  RosUse use_;
  std::array<std::int64_t, 8> counts_{};
};

}  // namespace gridroute::formats
