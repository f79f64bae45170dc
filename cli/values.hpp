// Reads the values of options. Each throws `InputError`, saying what it expected.
#pragma once

#include <cstdint>
#include <string_view>

#include "gridroute/cell.hpp"

namespace gridroute::cli {

double parse_number(std::string_view text);
std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
/// "ROWSxCOLS"
Shape parse_shape(std::string_view text);
/// "ROW,COL"
Cell parse_cell(std::string_view text);

}  // namespace gridroute::cli
