// Values as users type them: part of gridroute::io. Each call throws `InputError`, saying what it
// expected. Zones and the ends of trips are in io.hpp, and headings in options.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "gridroute/cell.hpp"
#include "gridroute/points.hpp"

namespace gridroute {

/// Any number but NaN.
double parse_number(std::string_view text);
/// From `low` to `high`, both included.
std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
/// "25%" or "0.25"
double parse_grade(std::string_view text);
/// "ROWSxCOLS"
Shape parse_shape(std::string_view text);
/// "ROW,COL" or "X,Y", for `Grid::end_cell`.
std::array<double, 2> parse_end(std::string_view text);
/// A number; on the globe in km, unless "m", "mi" or "nmi" follows it.
double parse_reach(std::string_view text, Space space);

}  // namespace gridroute
