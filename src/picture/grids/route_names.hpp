#pragma once

#include <span>
#include <string>

#include "picture/grids/route_lines.hpp"

namespace gridroute::picture {

/// Writes each line's name in a tag of its ink, on the line or just past one of its ends, wherever
/// that hides least of the others. A name is left out if it would cover another, any line's end
/// or one of the `marks`.
void write_route_names(Sheet& sheet, std::span<const RouteLine> lines,
                       std::span<const std::string> names, std::span<const Spot> marks);

}  // namespace gridroute::picture
