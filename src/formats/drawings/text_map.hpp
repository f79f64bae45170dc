#pragma once

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// Reads a map drawn in characters, with the ends that it marks. As costs, each digit is its own.
Map read_text_map(const Source& source, const LoadOptions& options,
                  Numbers numbers = Numbers::walls);

}  // namespace gridroute::formats
