// The warning for zones that cover no cell.
#pragma once

#include <optional>
#include <vector>

#include "gridroute/io.hpp"
#include "module.hpp"

namespace gridroute::python {

struct CheckedZones {
  std::vector<Zone> zones;
  /// At most one. It names the first idle zone that the other units would cure, or else the first.
  /// The zones of a file are judged as a whole.
  std::vector<Diagnostic> warnings;
};

/// For zones that are about to be laid on `grid`, and are numbered from `first_number` if there is
/// one.
CheckedZones checked_zones(const Grid& grid, nb::handle zones,
                           std::optional<std::size_t> first_number);

}  // namespace gridroute::python
