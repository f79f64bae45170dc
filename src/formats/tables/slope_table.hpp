#pragma once

#include "formats/text/source.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::formats {

/// A table of grades and factors, whose rows may come in any order.
SlopeTable read_slope_table(const Source& source);

}  // namespace gridroute::formats
