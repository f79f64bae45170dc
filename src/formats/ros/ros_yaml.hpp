#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// What the YAML file of a ROS map says.
struct RosYaml {
  enum class Mode : std::uint8_t { trinary, scale, raw };

  /// As written.
  std::string image{};
  Frame frame{};
  Mode mode = Mode::trinary;
  bool negate = false;
  double occupied_thresh = 0.65;
  double free_thresh = 0.196;
  std::vector<Diagnostic> warnings{};
};

RosYaml read_ros_yaml(const Source& source);

}  // namespace gridroute::formats
