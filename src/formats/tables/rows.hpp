#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tables/decimal_marks.hpp"
#include "formats/text/source.hpp"

namespace gridroute::formats {

using Fields = std::span<const std::string_view>;

/// Splits a table into rows and fields, however it was saved: by commas, semicolons, tabs, bars or
/// spaces, with quotes and decimal commas. A copy serves to look ahead.
class Rows {
 public:
  /// An empty row has separators and nothing between them.
  enum class Kind : std::uint8_t { blank, empty, comment, content };

  explicit Rows(const Source& source);

  /// Moves to the next row of any kind; false after the last.
  bool next();
  /// Fails if the numbers that were read may have had their thousands grouped.
  void finish() const;

  char separator() const { return separator_; }
  Kind kind() const { return kind_; }
  /// The line on which the row begins, and that line's text.
  std::size_t line() const { return line_; }
  std::string_view text() const { return text_; }

  /// Trimmed and unquoted. They last until the next row.
  Fields fields() const {
    if (fields_.empty()) split(text_);
    return fields_;
  }
  /// Empty past the row's end.
  std::string_view field(std::size_t column) const {
    return column < fields().size() ? fields_[column] : "";
  }
  /// The first field that holds anything, and the one after the last.
  std::size_t indent() const;
  std::size_t width() const;

  std::optional<double> try_number(std::size_t column) const;
  /// Fails unless the row has a number there. `what` names it in the message.
  double number(std::size_t column, std::string_view what) const;

  /// Throws an `InputError` that names the file and the row's line.
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    source_.fail_at(line_, cause...);
  }

 private:
  /// Gives what follows the row.
  std::string_view split(std::string_view text) const;
  std::string_view take_quoted_field(std::string_view& text) const;
  std::optional<double> to_typeset_number(std::string_view field) const;

  const Source& source_;
  std::string_view rest_;
  char separator_;
  Kind kind_ = Kind::blank;
  std::string_view text_;
  std::size_t line_ = 0;
  mutable std::size_t next_line_ = 1;
  /// Empty until they are asked for.
  mutable std::vector<std::string_view> fields_;
  mutable std::deque<std::string> unquoted_;
  /// Only where a comma may be decimal.
  mutable std::optional<DecimalMarks> decimal_marks_;
};

}  // namespace gridroute::formats
