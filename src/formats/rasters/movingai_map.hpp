#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

/// Reads a `.map` of the Moving AI benchmarks.
Map read_movingai_map(const Source& source, const LoadOptions& options);

}  // namespace gridroute
