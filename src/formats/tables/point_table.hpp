#pragma once

#include <cstdint>

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Whether one of the first rows names columns of coordinates.
bool has_point_header(const Source& source);

/// What becomes of a point with an id and no position. Only a caller that passes warnings on may
/// leave it out.
enum class Unplaced : std::uint8_t { left_out, refused };

/// Reads points from a table, finding the columns by name or, with no header, by position.
PointFile read_point_table(const Source& source, const PointsOptions& options,
                           Unplaced unplaced = Unplaced::left_out);

}  // namespace gridroute::formats
