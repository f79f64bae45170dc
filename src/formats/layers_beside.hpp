#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// `map` with the costs in `source` laid on it cell by cell.
Map with_costs(Map map, const Source& source);
/// The same for heights.
Map with_heights(Map map, const Source& source);

}  // namespace gridroute::formats
