#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "base/message.hpp"

namespace gridroute {

/// The bytes of one input, and the name that errors call it by.
class Source {
 public:
  /// Reads a whole file; "-" is standard input.
  explicit Source(const std::filesystem::path& file);
  /// Copies `bytes`.
  Source(std::filesystem::path name, std::string_view bytes);

  const std::filesystem::path& path() const { return path_; }
  /// The path as messages show it.
  std::string name() const;
  std::string_view bytes() const { return {buffer_.data(), size_}; }
  /// The bytes as UTF-8 with no byte-order mark, in lines that end in LF or CRLF.
  std::string_view text() const;

  /// Throws an `InputError` that begins with the name.
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    reject(name(), ": ", cause...);
  }
  /// The same, with a line counted from 1.
  template <class... Parts>
  [[noreturn]] void fail_at(std::size_t line, const Parts&... cause) const {
    reject(name(), ':', line, ": ", cause...);
  }

 private:
  std::filesystem::path path_;
  Buffer<char> buffer_;
  std::size_t size_ = 0;
  mutable std::optional<std::string> recoded_;
  mutable std::optional<std::string_view> text_;
};

}  // namespace gridroute
