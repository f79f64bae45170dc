// What a reader has to say about a file, beside what it read from it.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

class Remarks {
 public:
  explicit Remarks(const Source& source) : source_(source) {}

  template <class... Parts>
  void warn(const Parts&... cause) {
    warnings_.push_back(source_.warning(cause...));
  }
  template <class... Parts>
  void warn_at(std::size_t line, const Parts&... cause) {
    warnings_.push_back(source_.warning_at(line, cause...));
  }

  void skip_line(std::size_t line, std::string_view what);
  /// For a part that is not made of whole lines.
  void skip(std::string_view what);

  const std::vector<Diagnostic>& warnings() const { return warnings_; }
  /// Hands all to a `Map`, a `ZoneFile` or a `PointFile`.
  template <class Result>
  Result added_to(Result result) const {
    add_warnings(result, warnings_);
    result.skipped.insert(result.skipped.end(), skipped_.begin(), skipped_.end());
    return result;
  }

 private:
  void add(Skipped part);

  const Source& source_;
  std::vector<Diagnostic> warnings_;
  std::vector<Skipped> skipped_;
};

}  // namespace gridroute::formats
