#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// The format by content, else by extension; nothing for text that shows neither.
std::optional<Format> recognise(const Source& source);

bool is_xml(std::string_view text);

}  // namespace gridroute::formats
