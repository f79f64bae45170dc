#include "formats/tables/table.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

bool holds_outside_quotes(std::string_view line, char wanted) {
  bool in_quotes = false;
  return std::ranges::any_of(line, [&](char c) {
    in_quotes = in_quotes != (c == '"');
    return c == wanted && !in_quotes;
  });
}

/// The first of tab, semicolon, bar and comma that at least half of the first lines with a digit
/// hold; else a space. Titles seldom have a digit, so they have no say.
char guess_separator(std::string_view text) {
  constexpr std::size_t sampled = 30;
  constexpr std::size_t sampled_size = 1000;
  std::vector<std::string_view> sample;
  for (Lines lines(text); sample.size() < sampled && !lines.rest().empty();) {
    sample.push_back(lines.next_content().value_or("").substr(0, sampled_size));
  }
  const auto lacks_digits = [](std::string_view line) {
    return std::ranges::none_of(line, is_digit);
  };
  if (!std::ranges::all_of(sample, lacks_digits)) std::erase_if(sample, lacks_digits);
  for (const char separator : {'\t', ';', '|', ','}) {
    const auto holds = [&](std::string_view line) { return holds_outside_quotes(line, separator); };
    if (2 * std::ranges::count_if(sample, holds) >= std::ssize(sample)) return separator;
  }
  return ' ';
}

}  // namespace

Table::Table(const Source& source)
    : source_(source), rest_(source.text()), separator_(guess_separator(rest_)) {
  // Excel's way to name the separator.
  Lines lines(rest_);
  const std::string_view first = lines.next().value_or("");
  if (first.size() == 5 && lowered(first).starts_with("sep=") && first.back() != '"') {
    separator_ = first.back();
    rest_ = lines.rest();
    ++next_line_;
  }
  if (separator_ == ';') decimal_marks_.emplace(source, '.');
  if (separator_ == '\t') decimal_marks_.emplace(source, ',');
}

bool Table::next() {
  empty_row_before_ = 0;
  while (!rest_.empty()) {
    line_ = next_line_++;
    Lines lines(rest_);
    const std::string_view line = *lines.next();
    if (line.size() > max_line_size) fail("the line is ", past_size_limit(max_line_size));
    if (is_comment(line)) {
      if (watch_) watch_(trimmed(line));
      rest_ = lines.rest();
      continue;
    }
    read_row();
    if (!std::ranges::all_of(fields_, &std::string_view::empty)) return true;
    if (fields_.size() > 1 && empty_row_before_ == 0) empty_row_before_ = line_;
  }
  if (decimal_marks_) decimal_marks_->finish();
  return false;
}

bool Table::is_title() const {
  return !looks_numeric(fields_[0]) && (fields_.size() == 1 || fields_[1].empty());
}

std::size_t Table::rows_left() const {
  const auto is_content = [this](char c) { return !is_blank(c) && c != separator_ && c != '"'; };
  std::size_t count = 0;
  for (Lines lines(rest_); const auto line = lines.next_content();) {
    count += std::ranges::any_of(*line, is_content) ? 1 : 0;
  }
  return count;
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
    if (fields_.size() == max_columns) fail("the row is ", past_limit(max_columns), " fields");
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
  const char second = separator_ == ' ' ? '\t' : separator_;
  const auto ends = [&](char c) { return c == separator_ || c == second || c == '\n'; };
  const std::size_t size = std::ranges::find_if(rest_, ends) - rest_.begin();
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
  const std::string_view field = fields_[column];
  auto number = to_number(field);
  if (!number) number = to_typeset_number(field);
  if (number && decimal_marks_) decimal_marks_->add(field, line_);
  return number;
}

/// A number with a decimal comma, a true minus sign or no-break spaces around it.
std::optional<double> Table::to_typeset_number(std::string_view field) const {
  constexpr std::string_view minus = "\xE2\x88\x92";
  while (field.starts_with(no_break_space)) field.remove_prefix(no_break_space.size());
  while (field.ends_with(no_break_space)) field.remove_suffix(no_break_space.size());
  const std::string plain =
      field.starts_with(minus) ? concat('-', field.substr(minus.size())) : concat(field);
  return decimal_marks_ ? to_number_with_comma(plain) : to_number(plain);
}

double Table::number(std::size_t column, std::string_view what) const {
  if (const auto number = try_number(column)) return *number;
  if (column >= fields_.size() || fields_[column].empty()) fail(what, " is missing");
  fail(what, " must be a number, not ", quoted_fact("value", fields_[column]));
}

}  // namespace gridroute::formats
