#pragma once

#include <span>
#include <vector>

#include "conversions/values.hpp"
#include "gridroute/query.hpp"
#include "gridroute/route.hpp"

namespace gridroute::python {

/// The ends as cells, the fields of `gridroute.Route` before its question, and those after.
nb::tuple to_python(const Route& route, std::span<const Cell> starts, std::span<const Cell> goals);

/// `leave` and `arrive` are empty, or have headings for each query.
std::vector<Query> queries_from(nb::handle packed_starts, nb::handle packed_goals, nb::handle leave,
                                nb::handle arrive);

/// The route that a `gridroute.Route` holds.
Route route_from(nb::handle route);

}  // namespace gridroute::python
