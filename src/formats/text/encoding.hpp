#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace gridroute::formats {

inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

/// What a file that begins like this is, such as "a JPEG image"; nothing if it may be text.
std::optional<std::string_view> binary_kind(std::string_view head);

/// Turns UTF-16 into UTF-8, and lines that end in a lone CR into ones that end in LF. Gives nothing
/// if the bytes need neither. Throws `InputError` on damaged UTF-16.
std::optional<std::string> recoded(std::string_view bytes);

/// The characters of UTF-8, without the selectors that follow some emoji. In a text of any other
/// encoding, each byte is one.
std::vector<std::string_view> characters_of(std::string_view text);

}  // namespace gridroute::formats
