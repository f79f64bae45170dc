// In messages and in files, a file's name is UTF-8. On Windows, a path's own narrow form is not.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/letters.hpp"

namespace gridroute::formats {

inline std::string text_of_path(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// With its dot, in lower case.
inline std::string extension_of(const std::filesystem::path& path) {
  return base::lowered(text_of_path(path.extension()));
}

inline std::filesystem::path path_named(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace gridroute::formats
