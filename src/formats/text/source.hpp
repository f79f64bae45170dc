#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// The bytes of one input, read when they are first needed, and the name that errors call it by.
/// Copies share the bytes.
class Source {
 public:
  /// Opens a file; "-" is standard input.
  explicit Source(const std::filesystem::path& file);
  /// Copies `bytes`.
  Source(std::filesystem::path name, std::string_view bytes);
  /// A raster that the `GeoService` holds open under `name`.
  static Source held(std::filesystem::path name);

  Source with_geo(const GeoOptions& options) const;
  const GeoOptions& geo() const { return geo_; }
  bool is_held() const { return is_held_; }
  /// Whether another program could open the same bytes by the path.
  bool is_on_disk() const;

  Source with_layout(const Layout& layout) const;
  const Layout& layout() const { return layout_; }
  std::size_t skipped_lines() const { return layout_.skip.value_or(0); }

  const std::filesystem::path& path() const { return path_; }
  /// The path as messages show it.
  std::string name() const;

  /// The first few thousand bytes, enough to recognise a binary format.
  std::string_view head() const;
  std::size_t size() const;
  /// Fills `target` from `offset` on. A file on disk is not held in memory for this.
  void copy(std::size_t offset, std::span<char> target) const;
  std::string_view bytes() const;
  /// The bytes as UTF-8 with no byte-order mark, in lines that end in LF or CRLF, without the
  /// lines that the layout skips.
  std::string_view text() const;

  /// The name and a colon, with the fact "file", to begin a diagnostic.
  Diagnostic where() const;
  /// The same with a line of `text`, counted from 1.
  Diagnostic where(std::size_t line) const;

  /// Throws an `InputError` that begins with the name. Its code is `malformed_file`, unless the
  /// cause has one.
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    reject(Code::malformed_file, where(), cause...);
  }

  /// The same for a line of `text`.
  template <class... Parts>
  [[noreturn]] void fail_at(std::size_t line, const Parts&... cause) const {
    reject(Code::malformed_file, where(line), cause..., hint_at(line));
  }

  /// Likewise a warning, whose usual code is `doubtful_reading`.
  template <class... Parts>
  Diagnostic warning(const Parts&... cause) const {
    return diagnose(Code::doubtful_reading, where(), cause...);
  }

  template <class... Parts>
  Diagnostic warning_at(std::size_t line, const Parts&... cause) const {
    return diagnose(Code::doubtful_reading, where(line), cause...);
  }

  /// Calls `check`, and puts the name before any `InputError` that it throws.
  template <class Check>
  auto blame(Check check) const {
    try {
      return check();
    } catch (const InputError& error) {
      fail(error.diagnostic());
    }
  }

 private:
  struct Bytes;

  std::size_t read(std::span<char> target) const;
  void read_pipe() const;
  /// Names what copying from a page or a terminal has left in the text, if that may be why this
  /// line is at fault. Otherwise it is empty.
  std::string_view hint_at(std::size_t line) const;
  [[noreturn]] void fail_to_read(int error) const;

  std::filesystem::path path_;
  Layout layout_;
  GeoOptions geo_;
  bool is_held_ = false;
  std::shared_ptr<Bytes> bytes_;
};

/// Adds a warning to a `Map`, a `ZoneFile`, a `PointFile` or a `Batch`, which keep each in two
/// forms.
template <class Result>
void add_warning(Result& result, const Diagnostic& warning) {
  result.warnings.push_back(warning.message());
  result.diagnostics.push_back(warning);
}

template <class Result>
void add_warnings(Result& result, const std::vector<Diagnostic>& warnings) {
  for (const Diagnostic& warning : warnings) add_warning(result, warning);
}

}  // namespace gridroute::formats
