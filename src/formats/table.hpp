#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/source.hpp"

namespace gridroute {

/// Reads a table row by row, however it was saved: split by commas, semicolons, tabs or spaces,
/// with quotes, decimal commas, blank rows and # comments.
class Table {
 public:
  explicit Table(const Source& source);

  /// Moves to the next row that holds anything; false after the last.
  bool next();
  /// The row's fields, trimmed and unquoted. They last until the next row.
  std::span<const std::string_view> fields() const { return fields_; }
  /// The line on which the row begins.
  std::size_t line() const { return line_; }

  std::optional<double> try_number(std::size_t column) const;
  /// Fails unless the row has a number there. `what` names it in the message.
  double number(std::size_t column, std::string_view what) const;

  /// Throws an `InputError` that names the file and the row's line.
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    source_.fail_at(line_, cause...);
  }

 private:
  void read_row();
  std::string_view read_field();
  std::string_view read_quoted_field();
  void skip_padding();

  const Source& source_;
  std::string_view rest_;
  char separator_;
  std::size_t line_ = 0;
  std::size_t next_line_ = 1;
  std::vector<std::string_view> fields_;
  std::deque<std::string> unquoted_;
};

}  // namespace gridroute
