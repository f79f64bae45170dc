#pragma once

#include "formats/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

/// The format by content, else by extension; nothing for text that shows neither.
std::optional<Format> recognise(const Source& source);

}  // namespace gridroute
