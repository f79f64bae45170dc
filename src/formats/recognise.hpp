#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

/// The format by content, else by extension; nothing for text that shows neither.
std::optional<Format> recognise(const Source& source);

/// What a file is for.
enum class Content : std::uint8_t { map, costs, zones, points };

/// The likeliest use of a file in this format. Numbers are a map if all are 0 or 1, else points if
/// they come in a long list of pairs or triples, else costs.
Content guess_content(const Source& source, std::optional<Format> format);

}  // namespace gridroute
