// Lines, words and numbers: what every reader of text shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"
#include "base/letters.hpp"

namespace gridroute::formats {

/// Walks through a text line by line.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// The next line without its ending, or nothing after the last.
  std::optional<std::string_view> next();
  /// The next line that `has_content`, trimmed.
  std::optional<std::string_view> next_content();
  /// The number of the line last given, counted from 1.
  std::size_t number() const { return number_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

/// The line, counted from 1, that holds the byte at `offset`.
std::size_t line_at(std::string_view text, std::size_t offset);

inline constexpr std::string_view no_break_space = "\xC2\xA0";

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr bool is_one_of(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

std::string_view trimmed_end(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Takes the first word, and the blanks before it, off `text`. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// The pieces between any of the `separators`, empty ones left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Whether `line` begins with #, and not as a spreadsheet's error value such as #N/A does.
bool is_comment(std::string_view line);
/// Whether `field` is such a value.
inline bool is_error_value(std::string_view field) {
  return field.starts_with('#') && (!is_comment(field) || field.starts_with("###"));
}
/// Whether `line` is neither blank nor a comment.
inline bool has_content(std::string_view line) {
  return !trimmed(line).empty() && !is_comment(line);
}

/// Whether `line` is an empty row of a spreadsheet.
inline bool holds_only_separators(std::string_view line) {
  return line.find_first_not_of(" \t,;|\"") == std::string_view::npos;
}
/// Whether `text` is digits and what may stand among them. Such text is data, and never a title,
/// even if it is no number.
bool looks_numeric(std::string_view text);

/// Whether `text` is what pandas, R or a database writes for a missing value, or is empty.
bool is_missing_value(std::string_view text);

/// The number that is all of `text`; `nan` and `inf` count. One that a double cannot hold is
/// nothing.
std::optional<double> to_number(std::string_view text);
/// The same, with a comma or a point before the decimals.
std::optional<double> to_number_with_comma(std::string_view text);
/// The same for a number that is no NaN, and may be a percentage.
std::optional<double> to_grade(std::string_view text);
/// The same for a whole number written in digits.
std::optional<std::int64_t> to_integer(std::string_view text);
/// 1 for `true` and 0 for `false`, in any letter case.
std::optional<double> to_truth_value(std::string_view text);

/// A number to so many significant digits, without an exponent if it is of ordinary size.
std::string figures(double value, int digits = 6);
/// "'a', 'b' and 'c'"; or past the first `most`, "'a', 'b' and more".
std::string listed_in_quotes(std::vector<std::string> names, std::size_t most);

}  // namespace gridroute::formats
