#pragma once

#include <string>
#include <string_view>

namespace gridroute::base {

/// ASCII letters in lower case.
inline std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace gridroute::base
