#include "formats/text/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>

#include <fast_float/fast_float.h>

#include "base/layers.hpp"

namespace gridroute::formats {
namespace {

std::string_view without_plus(std::string_view number) {
  return number.starts_with('+') && !number.starts_with("+-") ? number.substr(1) : number;
}

/// Older versions of fast_float give infinity or 0, and no error, for what a double cannot hold.
bool is_out_of_range(std::string_view text, double number) {
  if (std::isinf(number)) return std::ranges::any_of(text, is_digit);
  if (number != 0 || text.size() == 1) return false;
  const std::string_view digits = text.substr(0, text.find_first_of("eE"));
  return std::ranges::any_of(digits, [](char c) { return c >= '1' && c <= '9'; });
}

/// Spreadsheets write #DIV/0!, #NAME? or #N/A in the user's language, and #### for a number that
/// does not fit its column.
bool begins_with_error_value(std::string_view line) {
  const std::string_view value = line.substr(0, line.find_first_of(" \t,;|"));
  const std::string_view rest = trimmed(line.substr(value.size()));
  if (value.size() > 2 && value.find_first_not_of('#') == std::string_view::npos) {
    return !rest.empty() && line[value.size()] != ' ';
  }
  const bool in_capitals = std::ranges::none_of(value, [](char c) { return c >= 'a' && c <= 'z'; });
  if (value.size() > 3 && in_capitals && (value.ends_with('!') || value.ends_with('?')))
    return true;
  constexpr std::array<std::string_view, 6> not_available{"#n/a", "#nv",     "#n/d",
                                                          "#n/b", "#saknas", "#getting_data"};
  return in_capitals && std::ranges::count(not_available, lowered(value)) > 0;
}

}  // namespace

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  while (line.ends_with('\r')) line.remove_suffix(1);
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_content() {
  while (const auto line = next()) {
    if (has_content(*line)) return trimmed(*line);
  }
  return std::nullopt;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::string_view trimmed_end(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return trimmed_end(text);
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  const std::string_view word(text.begin(),
                              std::ranges::find_if(text, [](char c) { return is_blank(c); }));
  text.remove_prefix(word.size());
  return word;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    if (!piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
}

bool is_comment(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('#') && !begins_with_error_value(line);
}

bool looks_numeric(std::string_view text) {
  return std::ranges::any_of(text, is_digit) &&
         text.find_first_not_of(concat("0123456789+-.,;| \t", no_break_space)) ==
             std::string_view::npos;
}

bool is_missing_value(std::string_view text) {
  constexpr std::array<std::string_view, 7> marks{"", "na", "<na>", "n/a", "nan", "null", "none"};
  return text.size() <= 4 && std::ranges::count(marks, lowered(text)) > 0;
}

std::optional<double> to_number(std::string_view text) {
  text = without_plus(text);
  double number = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, number);
  const bool is_number = error == std::errc{} && stop == end && !is_out_of_range(text, number);
  return is_number ? std::optional(number) : std::nullopt;
}

std::optional<double> to_number_with_comma(std::string_view text) {
  if (const auto number = to_number(text)) return number;
  std::string with_point(text);
  std::ranges::replace(with_point, ',', '.');
  return to_number(with_point);
}

std::optional<double> to_grade(std::string_view text) {
  text = trimmed(text);
  const bool in_percent = text.ends_with('%');
  text = trimmed(text.substr(0, text.size() - std::size_t{in_percent}));
  if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
  const std::optional<double> number = to_number_with_comma(text);
  if (!number || std::isnan(*number)) return std::nullopt;
  return in_percent ? *number / 100 : *number;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  text = without_plus(text);
  std::int64_t number = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

std::optional<double> to_truth_value(std::string_view text) {
  const std::string word = lowered(text);
  if (word == "true") return 1;
  if (word == "false") return 0;
  return std::nullopt;
}

std::string figures(double value, int digits) {
  std::array<char, 32> text{};
  char* const end = std::to_chars(text.data(), text.data() + text.size(), value,
                                  std::chars_format::scientific, digits - 1)
                        .ptr;
  return concat(to_number({text.data(), end}).value_or(value));
}

std::string listed_in_quotes(std::vector<std::string> names, std::size_t most) {
  const bool has_more = names.size() > most;
  if (has_more) names.resize(most);
  for (std::string& name : names) name = quote(name);
  if (has_more) names.emplace_back("more");
  return listed(names);
}

}  // namespace gridroute::formats
