#pragma once

#include "conversions/values.hpp"
#include "gridroute/grid.hpp"

namespace gridroute::python {

/// As much of a `gridroute.Wiring` as a picture shows.
Wiring wiring_from(const Grid& grid, nb::handle wiring, Units units);

}  // namespace gridroute::python
