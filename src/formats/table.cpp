#include "formats/table.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace gridroute {
namespace {

bool holds_outside_quotes(std::string_view line, char wanted) {
  bool in_quotes = false;
  return std::ranges::any_of(line, [&](char c) {
    in_quotes = in_quotes != (c == '"');
    return c == wanted && !in_quotes;
  });
}

/// The first of tab, semicolon and comma that at least half of the first lines hold; else a space.
char guess_separator(std::string_view text) {
  constexpr std::size_t sampled = 30;
  std::vector<std::string_view> sample;
  for (Lines lines(text); sample.size() < sampled && !lines.rest().empty();) {
    const std::string_view line = trimmed(lines.next().value_or(""));
    if (!line.empty() && !line.starts_with('#')) sample.push_back(line);
  }
  for (const char separator : {'\t', ';', ','}) {
    const auto holds = [&](std::string_view line) { return holds_outside_quotes(line, separator); };
    if (2 * std::ranges::count_if(sample, holds) >= std::ssize(sample)) return separator;
  }
  return ' ';
}

}  // namespace

Table::Table(const Source& source)
    : source_(source), rest_(source.text()), separator_(guess_separator(rest_)) {}

bool Table::next() {
  while (!rest_.empty()) {
    line_ = next_line_++;
    if (rest_.front() == '#') {
      rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
      continue;
    }
    read_row();
    if (!std::ranges::all_of(fields_, &std::string_view::empty)) return true;
  }
  return false;
}

void Table::skip_padding() {
  const auto is_padding = [this](char c) {
    return is_blank(c) && c != '\n' && (c != '\t' || separator_ != '\t');
  };
  while (!rest_.empty() && is_padding(rest_.front())) rest_.remove_prefix(1);
}

void Table::read_row() {
  fields_.clear();
  unquoted_.clear();
  skip_padding();
  while (true) {
    fields_.push_back(rest_.starts_with('"') ? read_quoted_field() : read_field());
    skip_padding();
    if (rest_.empty() || rest_.front() == '\n') break;
    if (separator_ == ' ') continue;
    if (rest_.front() != separator_)
      fail("text follows the closing quote of ", quote(fields_.back()));
    rest_.remove_prefix(1);
    skip_padding();
  }
  if (!rest_.empty()) rest_.remove_prefix(1);
}

std::string_view Table::read_field() {
  std::size_t size = 0;
  while (size < rest_.size() && rest_[size] != separator_ && rest_[size] != '\n') ++size;
  const std::string_view field = trimmed_end(rest_.substr(0, size));
  rest_.remove_prefix(size);
  return field;
}

std::string_view Table::read_quoted_field() {
  std::string& field = unquoted_.emplace_back();
  while (rest_.starts_with('"')) {
    const std::size_t close = rest_.find('"', 1);
    if (close == std::string_view::npos) fail("a quote is never closed");
    field += rest_.substr(1, close - 1);
    rest_.remove_prefix(close + 1);
    if (rest_.starts_with('"')) field += '"';
  }
  next_line_ += std::ranges::count(field, '\n');
  return trimmed(field);
}

std::optional<double> Table::try_number(std::size_t column) const {
  if (column >= fields_.size()) return std::nullopt;
  if (const auto number = to_number(fields_[column])) return number;
  if (separator_ != ';' && separator_ != '\t') return std::nullopt;
  std::string with_point(fields_[column]);
  std::ranges::replace(with_point, ',', '.');
  return to_number(with_point);
}

double Table::number(std::size_t column, std::string_view what) const {
  if (const auto number = try_number(column)) return *number;
  if (column >= fields_.size() || fields_[column].empty()) fail(what, " is missing");
  fail(what, " must be a number, not ", quote(fields_[column]));
}

}  // namespace gridroute
