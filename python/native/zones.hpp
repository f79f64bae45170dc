// Zones, to and from the classes of _zones.py.
#pragma once

#include "gridroute/zone.hpp"
#include "values.hpp"

namespace gridroute::python {

Zone zone_from(nb::handle zone);
nb::tuple to_python(const std::vector<Zone>& zones);

}  // namespace gridroute::python
