// Holds a file, and the sizes that it states, to the limits before anything is allocated for it.
#pragma once

#include <string_view>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// The shape that a header states. Fails unless it is whole and fits a bitmap.
Shape checked_shape(const Source& source, double rows, double cols);
/// Fails if a text has more lines than a grid may have rows, before any is looked at.
void check_line_count(const Source& source);
/// Fails if a level file is too large to be parsed whole.
void check_level_size(const Source& source);

/// `items` is what the header counts, such as "cells".
[[noreturn]] void fail_as_too_short(const Source& source, Shape promised, std::string_view items);

}  // namespace gridroute::formats
