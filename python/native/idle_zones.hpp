// The warning for zones that block no cell.
#pragma once

#include <optional>
#include <span>

#include "gridroute/io.hpp"

namespace gridroute::python {

/// One warning for all of `zones`, which are about to be added to `grid`, if any of them blocks no
/// cell. It names the first that the other units would cure, or else the first.
std::optional<Diagnostic> idle_zones_warning(std::span<const Zone> zones, const Grid& grid);

}  // namespace gridroute::python
