// Builds the sentences of errors and explanations.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gridroute/cell.hpp"
#include "gridroute/error.hpp"
#include "gridroute/frame.hpp"

namespace gridroute {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
/// The fewest digits that read back as the same number.
void append(std::string& text, double part);
/// "3,4"
void append(std::string& text, Cell part);
/// "2.025,7.525", to 12 digits, which hides the rounding of a cell's centre.
void append(std::string& text, Position part);
/// "30x40"
void append(std::string& text, Shape part);

template <std::integral Integer>
void append(std::string& text, Integer part) {
  text += std::to_string(part);
}

/// The parts, one after the other.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// Throws an `InputError` made of the parts.
template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void reject(const Parts&... parts) {
  throw InputError(concat(parts...));
}

/// Users' text, safe for a terminal: control characters and broken UTF-8 become \xNN.
std::string printable(std::string_view text);

/// `printable`, shortened if it is long, in single quotes.
std::string quote(std::string_view text);

/// "1 bend", "2 bends"
std::string counted(std::int64_t count, std::string_view noun);

/// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view last_joint = "and");

/// "12 MB", "3.5 TB"
std::string memory_size(double bytes);

}  // namespace gridroute
