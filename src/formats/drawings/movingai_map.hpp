#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Reads a `.map` of the Moving AI benchmarks.
Map read_movingai_map(const Source& source, const LoadOptions& options);

}  // namespace gridroute::formats
