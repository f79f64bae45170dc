#include "formats/tables/table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// The names in "# x, y" or "# columns: x y", or in "#,x,y", where # heads the rows' numbers.
std::vector<std::string> names_in_comment(std::string_view comment, char separator) {
  comment = trimmed(comment);
  if (separator == ' ' || !comment.substr(1).starts_with(separator)) comment.remove_prefix(1);
  comment.remove_prefix(comment.find(':') + 1);
  const std::string marks = separator == ' ' ? ",;|\t" : concat(",;|\t", separator);
  const bool is_marked = comment.find_first_of(marks) != std::string_view::npos;
  std::vector<std::string> names;
  for (const std::string_view name : split(comment.substr(0, 100'000), is_marked ? marks : " "))
    names.emplace_back(trimmed(name));
  return names;
}

bool is_title(const Rows& row) {
  return row.width() == row.indent() + 1 && !looks_numeric(row.field(row.indent()));
}

/// Whether the fields from `column` on are `first`, `first` + 1 and so on.
bool counts_from(const Rows& row, std::size_t column, std::int64_t first) {
  for (; column < row.width(); ++column) {
    if (to_integer(row.field(column)) != first++) return false;
  }
  return true;
}

/// Whether the fields after the first are numbers that only rise or only fall.
bool are_numbers_in_order(const Rows& row) {
  std::vector<double> numbers;
  for (const std::string_view name : row.fields().first(row.width()).subspan(1)) {
    const std::optional<double> number = to_number_with_comma(name);
    if (!number || std::isnan(*number)) return false;
    numbers.push_back(*number);
  }
  return std::ranges::adjacent_find(numbers, std::less_equal{}) == numbers.end() ||
         std::ranges::adjacent_find(numbers, std::greater_equal{}) == numbers.end();
}

std::size_t quoted_fields(const Rows& row) { return std::ranges::count(row.text(), '"') / 2; }

/// Whether a name may be that of a coordinate, such as lat_deg or r1.
bool is_like_an_axis(std::string_view name) {
  constexpr std::array<std::string_view, 8> starts{"lat",  "lon",   "row",  "col",
                                                   "east", "north", "from", "to_"};
  const std::string key = lowered(name);
  const bool is_letter = is_one_of("xyzrc", key.empty() ? ' ' : key[0]) &&
                         (key.size() == 1 || is_digit(key[1]) || key[1] == '_');
  return is_letter ||
         std::ranges::any_of(starts, [&](auto start) { return key.starts_with(start); });
}

}  // namespace

Table::Table(const Source& source, TableSigns& signs, Remarks& remarks)
    : source_(source), signs_(signs), remarks_(remarks), rows_(source) {
  find_data();
  if (!has_row_) return;
  rows_read_ = 1;
  find_labels();
  if (names_.empty()) warn_of_first_row();
}

bool Table::is_data_row(const Rows& rows) const {
  return rows.kind() == Rows::Kind::content ||
         (rows.kind() != Rows::Kind::blank && signs_.is_hidden_data(rows));
}

bool Table::to_next_data(Rows& rows) const {
  while (rows.next()) {
    if (is_data_row(rows)) return true;
  }
  return false;
}

std::size_t Table::rows_left() const {
  std::size_t count = 0;
  look_ahead([&](const Rows&) { ++count; });
  return count;
}

void Table::pass_row() {
  if (rows_.kind() == Rows::Kind::blank) {
    remarks_.skip_line(rows_.line(), "blank");
    return;
  }
  const bool is_empty = rows_.kind() == Rows::Kind::empty;
  remarks_.skip_line(rows_.line(), is_empty ? "empty cells" : "a comment");
  signs_.pass(rows_);
  if (is_empty || rows_read_ > 0) return;
  const auto is_known = [&](const Passed& comment) {
    return signs_.are_known_names(
        std::vector<std::string_view>(comment.names.begin(), comment.names.end()));
  };
  Passed comment{rows_.line(), names_in_comment(rows_.text(), rows_.separator())};
  if (!comment_ || is_known(comment) || !is_known(*comment_)) comment_ = std::move(comment);
}

bool Table::advance() {
  while ((has_row_ = rows_.next()) && !is_data_row(rows_)) pass_row();
  return has_row_;
}

bool Table::next() {
  if (advance()) {
    ++rows_read_;
    return true;
  }
  rows_.finish();
  if (count_ && *count_ != rows_read_) {
    source_.fail_at(count_line_, "this line is read as a count of ", *count_, " rows, but there ",
                    rows_read_ == 1 ? "is " : "are ", rows_read_, "; if it is none, give ",
                    setting(OptionName::skip, source_.skipped_lines() + count_line_));
  }
  return false;
}

/// Of the rows of text above the data, the header is the one with known names, or else the last.
void Table::find_data() {
  const std::optional<bool> has_header = source_.layout().header;
  while (advance()) {
    if (has_header == false) return;
    if (take_count()) continue;
    const bool is_sure_header = signs_.are_known_names(rows_.fields()) || take_as_numbered_header();
    if (!is_sure_header && signs_.is_data(rows_)) {
      if (comment_) take_commented_header();
      if (!names_.empty() || has_header != true) return;
    } else if (!is_sure_header) {
      pass_text_row();
      continue;
    }
    take_header({rows_.line(), {rows_.fields().begin(), rows_.fields().end()}});
    remarks_.skip_line(rows_.line(), "the header");
    advance();
    return;
  }
}

void Table::pass_text_row() {
  Rows ahead = rows_;
  const bool is_last = !to_next_data(ahead) || signs_.is_data(ahead);
  const bool is_header = !is_title(rows_) || (is_last && ahead.width() == rows_.width());
  if (is_header) take_header({rows_.line(), {rows_.fields().begin(), rows_.fields().end()}});
  last_text_line_ = rows_.line();
  remarks_.skip_line(rows_.line(), is_header && is_last ? "the header" : "a title");
}

/// A contest's first line: the number of rows, or those of rows and columns in either order.
bool Table::take_count() {
  const std::vector<std::string_view> words = split(rows_.text().substr(0, 100), " \t,;|\"");
  if (count_ || !names_.empty() || words.empty() || words.size() > 2) return false;
  const std::int64_t first = to_integer(words.front()).value_or(0);
  const std::int64_t last = to_integer(words.back()).value_or(0);
  Rows ahead = rows_;
  // Padded with separators, it is a row with missing values.
  if (first < 1 || last < 1 || rows_.fields().size() > words.size() || !to_next_data(ahead))
    return false;
  const auto width = static_cast<std::int64_t>(ahead.width());
  if (width <= std::ssize(words) || (words.size() == 2 && first != width && last != width))
    return false;
  count_ = words.size() == 2 && last != width ? last : first;
  count_line_ = rows_.line();
  remarks_.skip_line(count_line_, words.size() == 1 ? "the number of rows" : "the sizes");
  return true;
}

/// As pandas and R write numbers for names: in quotes, one short, or in order after a corner.
bool Table::take_as_numbered_header() {
  Rows ahead = rows_;
  if (rows_.width() < 2 || names_.size() == rows_.width() || !to_next_data(ahead)) return false;
  const auto is_name = [](std::string_view field) {
    const std::optional<double> number = to_number(field);
    return number ? std::isfinite(*number) : !is_one_of(field, ',');
  };
  const bool is_quoted =
      quoted_fields(rows_) == rows_.fields().size() && std::ranges::all_of(rows_.fields(), is_name);
  if (is_quoted && quoted_fields(ahead) < 2 && ahead.width() > 1 + quoted_fields(ahead) &&
      ahead.try_number(1))
    return true;
  if (counts_from(rows_, 0, 0) && ahead.width() == rows_.width() + 1 && ahead.field(0) == "0")
    return true;
  const std::string_view corner = rows_.field(0);
  const bool is_counted = counts_from(rows_, 1, 0) || (corner.empty() && counts_from(rows_, 1, 1));
  const bool is_named = is_counted && !looks_numeric(corner) && !is_missing_value(corner) &&
                        !to_number(corner) &&
                        (corner.size() > 1 || (rows_.width() > 3 && ahead.field(0) == "0"));
  if ((!corner.empty() && !is_named) || ahead.field(0).empty() || !are_numbers_in_order(rows_))
    return false;
  const bool is_certain = corner.empty() && is_counted &&
                          (!to_number(ahead.field(0)) || ahead.field(0) == rows_.field(1));
  if (!is_certain && !source_.layout().header) {
    remarks_.warn_at(rows_.line(),
                     "this row and the first column are read as labels; confirm that with ",
                     setting(OptionName::header, "yes"), ", or if they are data give ",
                     setting(OptionName::header, "no"));
  }
  return true;
}

void Table::take_header(const Passed& header) {
  header_line_ = header.line;
  name_texts_ = header.names;
  while (!name_texts_.empty() && name_texts_.back().empty()) name_texts_.pop_back();
  names_.assign(name_texts_.begin(), name_texts_.end());
}

/// As `numpy.savetxt` writes it.
void Table::take_commented_header() {
  const std::vector<std::string_view> names(comment_->names.begin(), comment_->names.end());
  const bool is_known = signs_.are_known_names(names);
  const bool fits = names.size() == rows_.width() || names.size() == rows_.fields().size() ||
                    signs_.rows_differ();
  if (fits && (is_known || (names_.empty() && source_.layout().header == true))) {
    take_header(*comment_);
    remarks_.skip(concat("the # of the header in line ", source_.skipped_lines() + header_line_));
    return;
  }
  const bool may_be_names =
      signs_.needs_names() && fits && std::ranges::count_if(names, is_like_an_axis) > 1;
  if ((!is_known && !may_be_names) || !names_.empty() || source_.layout().header) return;
  remarks_.warn_at(comment_->line, "this comment has ",
                   is_known ? concat(names.size(), " names for ", rows_.width(), " columns")
                            : "names that are not known",
                   ", so the columns are read by position; confirm that with ",
                   setting(OptionName::header, "no"));
}

bool Table::has_default_names() const {
  const Fields names = header().subspan(labels_ ? *labels_ + 1 : 0);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] != concat(i) && names[i] != concat('V', i + 1) && names[i] != concat('X', i + 1))
      return false;
  }
  return names.size() > 1;
}

void Table::find_labels() {
  if (names_.empty()) return;
  // R's write.table gives the labels no name, not even an empty one.
  const bool is_quoted =
      rows_.text().starts_with('"') && quoted_fields(rows_) < rows_.fields().size();
  if (rows_.fields().size() == names_.size() + 1 && !rows_.fields().back().empty() &&
      (is_quoted || has_default_names())) {
    names_.insert(names_.begin(), "");
  }
  const std::size_t first = rows_.indent();
  if (first + 1 >= names_.size()) return;
  const bool has_corner = names_[first].empty() || names_[first] == "Unnamed: 0" ||
                          (first == 0 && !to_number(names_[0]) && to_number(names_[1]));
  if (!has_corner) return;
  labels_ = first;
  remarks_.skip(concat("the row labels in column ", first + 1));
}

void Table::warn_of_first_row() const {
  const Layout& layout = source_.layout();
  if (layout.header || count_ || rows_.width() < 2) return;
  // In a map of walls, 0,1 is a common row.
  const auto has_only_flags = [&] {
    return source_.text().find_first_of("23456789.") == std::string_view::npos;
  };
  if (counts_from(rows_, 0, 0) && (rows_.width() > 2 || !has_only_flags())) {
    remarks_.warn_at(rows_.line(),
                     "this row counts from 0, as a header of pandas does, and is read as data; if "
                     "it is a header give ",
                     setting(OptionName::header, "yes"), ", and otherwise ",
                     setting(OptionName::header, "no"));
  }
  const auto count = static_cast<std::size_t>(to_integer(rows_.field(0)).value_or(0));
  if (!layout.skip && rows_.width() == 2 && count > 1 && count + 1 == rows_left()) {
    remarks_.warn_at(rows_.line(),
                     "this row begins with the number of those below it, and is read "
                     "as data; if it counts them give ",
                     setting(OptionName::skip, rows_.line()), ", and otherwise ",
                     setting(OptionName::header, "no"));
  }
}

}  // namespace gridroute::formats
