// Results in a line for people: the caption of a picture, and the head of the command's summary.
#pragma once

#include <string>

#include "gridroute/picture.hpp"

namespace gridroute::picture {

/// A number to so many significant digits, without an exponent if it is of ordinary size.
std::string figures(double value, int digits = 6);
/// A number to at most four decimals, unless that would hide it.
std::string rounded(double value);

/// What follows a distance between points: " km" or nothing.
std::string_view unit_suffix(const Points& points);

/// "Route of cost 8: 8 steps, 1 bend", for a route that was found in full or in part.
std::string headline_of(const Route& route, const Grid& grid, Units units);
/// "3 hops, distance 10.8284", for a trip that was found.
std::string headline_of(const Trip& trip, const Points& points);

std::string caption_of(const GridScene& scene);
std::string caption_of(const PointScene& scene);

}  // namespace gridroute::picture
