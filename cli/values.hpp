// Reads the values of options. Each throws `InputError`, saying what it expected.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/text/ends.hpp"
#include "gridroute/cell.hpp"
#include "gridroute/points.hpp"

namespace gridroute::cli {

double parse_number(std::string_view text);
std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
/// "ROWSxCOLS"
Shape parse_shape(std::string_view text);
/// "ROW,COL" or "X,Y"
WrittenEnd parse_end(std::string_view text);
/// A number; on the globe in km, unless "m", "mi" or "nmi" follows it.
double parse_reach(std::string_view text, Space space);

}  // namespace gridroute::cli
