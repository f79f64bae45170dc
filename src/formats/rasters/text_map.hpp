#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Reads a map drawn in characters, with the ends that it marks.
Map read_text_map(const Source& source, const LoadOptions& options);

}  // namespace gridroute::formats
