#pragma once

#include "formats/vectors/features.hpp"

namespace gridroute::formats {

/// The features that have a geometry. Their numbers are taken to be in these `units`.
Features read_geojson(const Source& source, Units units);

}  // namespace gridroute::formats
