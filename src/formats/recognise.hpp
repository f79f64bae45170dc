#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// The format by content, else by extension; nothing for text that shows neither.
std::optional<Format> recognise(const Source& source);

/// What `InputFile::content` says of a file in this format.
Content guess_content(const Source& source, std::optional<Format> format);

}  // namespace gridroute::formats
