// ROS occupancy maps, read as Nav2's map server reads them.
#pragma once

#include "formats/images/image.hpp"
#include "formats/ros/ros_yaml.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// The image that the YAML file names. It may add to the warnings.
Source ros_image_of(const Source& source, RosYaml& yaml);

/// Reads the YAML file and the image that it names. Unknown cells are blocked.
Map read_ros_map(const Source& source, const Legend& legend = {});
/// The same with both at hand.
Map read_ros_map(const Source& source, const RosYaml& yaml, Image& image,
                 const Legend& legend = {});

/// Reads a keep-out mask as its patches.
ZoneFile read_ros_mask(const Source& source);
ZoneFile read_ros_mask(const Source& source, const RosYaml& yaml, Image& image);
/// One zone for each 8-connected patch of a ROS map's occupied cells, in row order.
std::vector<Zone> patches_of(const Source& source, const Grid& mask);

}  // namespace gridroute::formats
