#pragma once

#include <optional>
#include <string_view>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// The separator in Excel's first line `sep=;`.
std::optional<char> named_separator(std::string_view line);

/// What splits a table: as its layout or its first line says, or else by a guess.
char separator_of(const Source& source);

}  // namespace gridroute::formats
