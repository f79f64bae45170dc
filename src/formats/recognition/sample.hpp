// The first lines of a text, and what they look like.
#pragma once

#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace gridroute::formats {

using SampledLines = std::vector<std::string_view>;

/// The beginnings of the first lines that are neither empty nor comments.
SampledLines sample_lines(std::string_view text);

/// Whether the line has several fields, and half of them or more are numbers.
bool is_number_row(std::string_view line);
bool is_run_of_digits(std::string_view line);
/// Whether they are rows such as 19#1, of one length, below any sizes. There must be some.
bool is_digit_drawing(const SampledLines& sample);

}  // namespace gridroute::formats
