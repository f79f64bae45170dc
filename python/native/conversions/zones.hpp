// Zones, to and from the classes of _zones.py.
#pragma once

#include "conversions/values.hpp"
#include "gridroute/io.hpp"

namespace gridroute::python {

Zone zone_from(nb::handle zone);
nb::tuple to_python(const std::vector<Zone>& zones);
/// A `FileZones`.
nb::object to_python(const ZoneFile& file);

}  // namespace gridroute::python
