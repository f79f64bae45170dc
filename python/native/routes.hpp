#pragma once

#include "gridroute/route.hpp"
#include "values.hpp"

namespace gridroute::python {

/// The route that a `gridroute.Route` holds.
Route route_from(nb::handle route);

}  // namespace gridroute::python
