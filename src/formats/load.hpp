// The calls of gridroute/io.hpp, for a file that is open already.
#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

Map read_map(const Source& source, const LoadOptions& options = {});
Map read_costs(const Source& source, std::optional<Format> format = {});
ZoneFile read_zones(const Source& source, Units units = Units::cells,
                    std::optional<Format> format = {});
Points read_points(const Source& source, const PointsOptions& options = {});

}  // namespace gridroute
