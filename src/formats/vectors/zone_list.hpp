#pragma once

#include <vector>

#include "formats/text/source.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::formats {

/// Whether `line` begins with the name of a shape.
bool begins_with_shape(std::string_view line);

/// Reads one zone a line, each as `parse_zone` takes it, below any title and header.
std::vector<Zone> read_zone_list(const Source& source, Units units = Units::cells);

}  // namespace gridroute::formats
