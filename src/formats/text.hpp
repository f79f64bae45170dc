// Lines, words and numbers: what every reader of text shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridroute {

/// Walks through a text line by line.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// The next line without its ending, or nothing after the last.
  std::optional<std::string_view> next();
  /// The number of the line last given, counted from 1.
  std::size_t number() const { return number_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view trimmed_end(std::string_view text);
std::string_view trimmed(std::string_view text);
/// ASCII letters in lower case.
std::string lowered(std::string_view text);

/// The pieces between any of the `separators`, empty ones left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// The number that is all of `text`; `nan` and `inf` count. One too large for a double is nothing.
std::optional<double> to_number(std::string_view text);
/// The same for a whole number written in digits.
std::optional<std::int64_t> to_integer(std::string_view text);

}  // namespace gridroute
