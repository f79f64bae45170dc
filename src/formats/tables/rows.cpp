#include "formats/tables/rows.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/tables/separator.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {

Rows::Rows(const Source& source)
    : source_(source), rest_(source.text()), separator_(separator_of(source)) {
  if (separator_ == ';' || separator_ == '\t') decimal_marks_.emplace(source, separator_);
}

bool Rows::next() {
  fields_.clear();
  unquoted_.clear();
  Lines lines(rest_);
  const std::optional<std::string_view> text = lines.next();
  text_ = text.value_or("");
  if (!text) return false;
  line_ = next_line_++;
  if (text_.size() > max_line_size) fail("the line is ", past_size_limit(max_line_size));
  const auto is_content = [this](char c) { return !is_blank(c) && c != separator_ && c != '"'; };
  if (is_comment(text_) || (line_ == 1 && named_separator(text_))) {
    kind_ = Kind::comment;
  } else if (std::ranges::any_of(text_, is_content)) {
    kind_ = Kind::content;
  } else {
    kind_ = separator_ != ' ' && is_one_of(text_, separator_) ? Kind::empty : Kind::blank;
  }
  // A quoted field may run over several lines.
  rest_ = kind_ == Kind::content && is_one_of(text_, '"') ? split(rest_) : lines.rest();
  return true;
}

void Rows::finish() const {
  if (decimal_marks_) decimal_marks_->finish();
}

std::string_view Rows::split(std::string_view text) const {
  const char second = separator_ == ' ' ? '\t' : separator_;
  const auto ends_field = [&](char c) { return c == separator_ || c == second || c == '\n'; };
  const auto skip_padding = [&] {
    const auto is_padding = [&](char c) { return is_blank(c) && c != '\n' && c != separator_; };
    while (!text.empty() && (is_padding(text.front()) || text.front() == ' '))
      text.remove_prefix(1);
  };
  while (true) {
    if (fields_.size() == max_columns) fail("the row is ", past_limit(max_columns), " fields");
    skip_padding();
    if (text.starts_with('"') && kind_ != Kind::comment) {
      fields_.push_back(take_quoted_field(text));
    } else {
      const std::string_view field(text.begin(), std::ranges::find_if(text, ends_field));
      fields_.push_back(trimmed_end(field));
      text.remove_prefix(field.size());
    }
    skip_padding();
    if (text.empty() || text.front() == '\n') return text.substr(text.empty() ? 0 : 1);
    if (separator_ == ' ') continue;
    if (text.front() != separator_)
      fail("text follows the closing quote of ", quote(fields_.back()));
    text.remove_prefix(1);
  }
}

std::string_view Rows::take_quoted_field(std::string_view& text) const {
  std::string& field = unquoted_.emplace_back();
  while (text.starts_with('"')) {
    const std::size_t close = text.find('"', 1);
    if (close == std::string_view::npos) fail("a quote is never closed");
    field += text.substr(1, close - 1);
    text.remove_prefix(close + 1);
    if (text.starts_with('"')) field += '"';
  }
  next_line_ += std::ranges::count(field, '\n');
  return trimmed(field);
}

std::size_t Rows::indent() const {
  const Fields all = fields();
  return std::ranges::find_if_not(all, &std::string_view::empty) - all.begin();
}

std::size_t Rows::width() const {
  std::size_t width = fields().size();
  while (width > 0 && fields_[width - 1].empty()) --width;
  return width;
}

std::optional<double> Rows::try_number(std::size_t column) const {
  const std::string_view text = field(column);
  auto number = to_number(text);
  if (!number) number = to_typeset_number(text);
  if (number && decimal_marks_) decimal_marks_->add(text, line_);
  return number;
}

/// A number with a decimal comma, a true minus sign or no-break spaces around it.
std::optional<double> Rows::to_typeset_number(std::string_view field) const {
  constexpr std::string_view minus = "\xE2\x88\x92";
  while (field.starts_with(no_break_space)) field.remove_prefix(no_break_space.size());
  while (field.ends_with(no_break_space)) field.remove_suffix(no_break_space.size());
  const std::string plain =
      field.starts_with(minus) ? concat('-', field.substr(minus.size())) : concat(field);
  return decimal_marks_ ? to_number_with_comma(plain) : to_number(plain);
}

double Rows::number(std::size_t column, std::string_view what) const {
  if (const auto number = try_number(column)) return *number;
  if (is_missing_value(field(column))) fail(what, " is missing");
  fail(what, " must be a number, not ", quoted_fact("value", field(column)));
}

}  // namespace gridroute::formats
