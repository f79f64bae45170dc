#pragma once

#include <span>

#include "conversions/values.hpp"
#include "gridroute/route.hpp"

namespace gridroute::python {

/// The ends as cells, the fields of `gridroute.Route` before its question, and those after.
nb::tuple to_python(const Route& route, std::span<const Cell> starts, std::span<const Cell> goals);

/// The route that a `gridroute.Route` holds.
Route route_from(nb::handle route);

}  // namespace gridroute::python
