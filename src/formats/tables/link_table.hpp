#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// A table of two ends, a cost, and optionally whether the link leads both ways.
LinkFile read_link_table(const Source& source, const Grid& grid, Units units);

}  // namespace gridroute::formats
