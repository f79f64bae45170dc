#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "base/message.hpp"

namespace gridroute {

/// The bytes of one input, read when they are first needed, and the name that errors call it by.
class Source {
 public:
  /// Opens a file; "-" is standard input.
  explicit Source(const std::filesystem::path& file);
  /// Copies `bytes`.
  Source(std::filesystem::path name, std::string_view bytes);

  const std::filesystem::path& path() const { return path_; }
  /// The path as messages show it.
  std::string name() const;

  /// The first few thousand bytes, enough to recognise a binary format.
  std::string_view head() const { return head_; }
  std::size_t size() const { return file_size_ ? *file_size_ : bytes().size(); }
  /// Fills `target` from `offset` on. A file on disk is not held in memory for this.
  void copy(std::size_t offset, std::span<char> target) const;
  std::string_view bytes() const;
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
  /// Calls `check`, and puts the name before any `InputError` that it throws.
  template <class Check>
  auto blame(Check check) const {
    try {
      return check();
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

 private:
  struct Close {
    void operator()(std::FILE* stream) const;
  };

  std::size_t read(std::span<char> target) const;
  void read_pipe() const;
  [[noreturn]] void fail_to_read(int error) const;

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Close> stream_;
  /// Known from the start for a file on disk, and not for a pipe.
  std::optional<std::size_t> file_size_;
  std::string head_;
  mutable std::size_t position_ = 0;
  mutable Buffer<char> buffer_;
  mutable std::optional<std::string_view> bytes_;
  mutable std::optional<std::string> recoded_;
  mutable std::optional<std::string_view> text_;
};

}  // namespace gridroute
