#pragma once

#include "formats/text/source.hpp"
#include "formats/text/text.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Reads a `.map` of the Moving AI benchmarks.
Map read_movingai_map(const Source& source, const LoadOptions& options);
/// One that is part of a file, from the next of `lines` on. No option applies to it.
Map take_movingai_map(const Source& source, Lines& lines);

}  // namespace gridroute::formats
