#include "formats/tables/separator.hpp"

#include <algorithm>
#include <vector>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using Sample = std::vector<std::string_view>;

/// The beginnings of the first lines. In a map, every row may begin with #.
Sample first_rows(std::string_view text) {
  constexpr std::size_t most_lines = 30;
  constexpr std::size_t most_bytes = 1000;
  Sample rows;
  Sample comments;
  for (Lines lines(text); rows.size() < most_lines && !lines.rest().empty();) {
    const std::string_view line = trimmed(*lines.next()).substr(0, most_bytes);
    Sample& sample = is_comment(line) ? comments : rows;
    if (!line.empty() && sample.size() < most_lines) sample.push_back(line);
  }
  return rows.empty() ? comments : rows;
}

std::ptrdiff_t rows_holding(const Sample& rows, char separator) {
  return std::ranges::count_if(rows, [&](std::string_view row) {
    bool in_quotes = false;
    return std::ranges::any_of(row, [&](char c) {
      in_quotes = in_quotes != (c == '"');
      return c == separator && !in_quotes;
    });
  });
}

std::ptrdiff_t numbers_between(const Sample& rows, char separator) {
  std::ptrdiff_t count = 0;
  for (const std::string_view row : rows) {
    count += std::ranges::count_if(split(row, concat(separator, '"')), [](std::string_view field) {
      return to_number_with_comma(trimmed(field)).has_value();
    });
  }
  return count;
}

}  // namespace

std::optional<char> named_separator(std::string_view line) {
  const bool names = line.size() == 5 && lowered(line).starts_with("sep=") && line.back() != '"';
  return names ? std::optional(line.back()) : std::nullopt;
}

char separator_of(const Source& source) {
  if (source.layout().separator) return *source.layout().separator;
  if (const auto named = named_separator(Lines(source.text()).next().value_or(""))) return *named;
  const Sample rows = first_rows(source.text());
  // Titles seldom have a digit, so they have no vote.
  Sample voters = rows;
  std::erase_if(voters, [](std::string_view row) { return std::ranges::none_of(row, is_digit); });
  if (voters.empty()) voters = rows;
  std::optional<char> best;
  for (const char next : {'\t', ';', '|', ','}) {
    if (2 * rows_holding(voters, next) < std::ssize(voters)) continue;
    // A rarer mark goes first, unless it only stands inside a column of text.
    const auto found = best ? numbers_between(rows, *best) : 0;
    if (!best || (numbers_between(rows, next) > found &&
                  (found == 0 || rows_holding(rows, next) > rows_holding(rows, *best))))
      best = next;
  }
  return best.value_or(' ');
}

}  // namespace gridroute::formats
