#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// Watches the numbers of a table in which a comma may be decimal, for one such as 1.234 that may
/// be a thousand times larger than it looks.
class DecimalMarks {
 public:
  /// `separator` is a semicolon or a tab.
  DecimalMarks(const Source& source, char separator)
      : source_(source), grouping_(separator == ';' ? '.' : ',') {}

  /// Fails if the table mixes points and commas, and either may group thousands.
  void add(std::string_view number, std::size_t line);
  /// Fails if whole numbers stand beside ones that may be grouped, and none shows that they are
  /// not.
  void finish() const;

 private:
  const Source& source_;
  /// The mark that groups thousands where such tables are mostly written.
  char grouping_;
  std::string with_point_;
  std::string with_comma_;
  /// The line of the last number with a mark.
  std::size_t line_ = 0;
  bool has_unmarked_ = false;
  bool may_be_grouped_ = true;
};

}  // namespace gridroute::formats
