#pragma once

#include "conversions/values.hpp"
#include "gridroute/wires.hpp"

namespace gridroute::python {

/// As much of a `gridroute.Wiring` as a picture shows.
Wiring wiring_from(nb::handle wiring);

}  // namespace gridroute::python
