#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tables/decimal_marks.hpp"
#include "formats/text/source.hpp"

namespace gridroute::formats {

/// Reads a table row by row, however it was saved: split by commas, semicolons, tabs, bars or
/// spaces, with quotes, decimal commas, blank rows and # comments.
class Table {
 public:
  explicit Table(const Source& source);

  /// Moves to the next row that holds anything; false after the last.
  bool next();
  /// Shows `watch` each comment that `next` passes, from its # on.
  void watch_comments(std::function<void(std::string_view)> watch) { watch_ = std::move(watch); }
  /// The number of lines after this row that hold anything.
  std::size_t rows_left() const;
  /// The first row of nothing but separators that `next` passed on its way to this one; else 0.
  std::size_t empty_row_before() const { return empty_row_before_; }
  char separator() const { return separator_; }

  /// The row's fields, trimmed and unquoted. They last until the next row.
  std::span<const std::string_view> fields() const { return fields_; }
  /// Whether the row is one piece of text, rather than a header or a row of data.
  bool is_title() const;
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
  std::optional<double> to_typeset_number(std::string_view field) const;

  const Source& source_;
  std::string_view rest_;
  char separator_;
  std::size_t line_ = 0;
  std::size_t next_line_ = 1;
  std::vector<std::string_view> fields_;
  std::deque<std::string> unquoted_;
  std::function<void(std::string_view)> watch_;
  std::size_t empty_row_before_ = 0;
  /// Only where a comma may be decimal.
  mutable std::optional<DecimalMarks> decimal_marks_;
};

}  // namespace gridroute::formats
