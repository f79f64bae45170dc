// What the pictures and files of points need from Python.
#pragma once

#include <vector>

#include "conversions/values.hpp"
#include "gridroute/points.hpp"

namespace gridroute::python {

/// Each item is a row, a string as the command takes it, a position or a `gridroute.Bound`.
std::vector<Place> places_from(const Points& points, nb::handle places);
/// What a `gridroute.Trip` or a `gridroute.Gap` holds.
Trip trip_from(nb::handle trip);
Gap gap_from(nb::handle gap);

}  // namespace gridroute::python
