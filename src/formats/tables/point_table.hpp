#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Whether one of the first rows names columns of coordinates.
bool has_point_header(const Source& source);

/// Reads points from a table, finding the columns by name or, with no header, by position.
PointFile read_point_table(const Source& source, const PointsOptions& options);

}  // namespace gridroute::formats
