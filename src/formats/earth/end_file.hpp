#pragma once

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// Reads the starts or the goals of a question from a vector file, or from a table of points.
EndFile read_ends(const Source& source, const Map& map, Units units);

}  // namespace gridroute::formats
