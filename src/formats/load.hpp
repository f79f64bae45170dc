// Hands an open file to the reader of its format.
#pragma once

#include "formats/tables/point_table.hpp"
#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

Map read_map(const Source& source, const LoadOptions& options = {});
Map read_costs(const Source& source, const LoadOptions& options = {});
Map read_heights(const Source& source, std::optional<Format> format = {});
/// With a `grid`, they are brought into its CRS.
ZoneFile read_zones(const Source& source, Units units = Units::cells,
                    std::optional<Format> format = {}, const Grid* grid = nullptr);
PointFile read_points(const Source& source, const PointsOptions& options = {},
                      Unplaced unplaced = Unplaced::left_out);

}  // namespace gridroute::formats
