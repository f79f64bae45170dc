// Hands an open file to the reader of its format.
#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

Map read_map(const Source& source, const LoadOptions& options = {});
Map read_costs(const Source& source, std::optional<Format> format = {});
ZoneFile read_zones(const Source& source, Units units = Units::cells,
                    std::optional<Format> format = {});
Points read_points(const Source& source, const PointsOptions& options = {});

}  // namespace gridroute::formats
