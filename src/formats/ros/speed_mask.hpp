// The masks of Nav2's speed filter: ROS maps whose occupancy stands for a speed.
#pragma once

#include <optional>

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

SpeedFile read_speed_mask(const Source& source, double base, double multiplier);

/// For an image that is read as costs, a warning if a YAML file of the same name lies beside it. It
/// is then most likely a speed mask, whose slow places would become the cheap ones.
std::optional<Diagnostic> doubt_about_image_of_costs(const Source& image);

}  // namespace gridroute::formats
