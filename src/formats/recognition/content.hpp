#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// What `InputFile::content` says of a file in this format.
Content guess_content(const Source& source, std::optional<Format> format);

}  // namespace gridroute::formats
