#include "formats/tables/records.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "formats/text/text.hpp"

namespace gridroute::formats {

std::string column_key(std::string_view name) {
  std::string key = lowered(name.substr(0, name.find_first_of("([")));
  std::erase_if(key, [](char c) { return is_one_of("_- .", c); });
  if (key.starts_with("start")) key.replace(0, 5, "from");
  if (key.starts_with("goal")) key.replace(0, 4, "to");
  if (const std::size_t at = key.find("column"); at != std::string::npos) key.erase(at + 3, 3);
  return key;
}

bool has_column(Fields header, ColumnNames names) {
  return std::ranges::find_first_of(header, names, {}, column_key, column_key) != header.end();
}

bool has_header_line(const Source& source, bool (*are_known_names)(Fields names)) {
  constexpr std::size_t most_lines = 20;
  for (Lines lines(source.text()); lines.number() < most_lines && !lines.rest().empty();) {
    const std::string_view line = lines.next()->substr(0, 10'000);
    if (are_known_names(split(line, " \t,;|\"#")) || are_known_names(split(line, "\t,;|\"#")))
      return true;
  }
  return false;
}

Records::Records(const Source& source, Kind kind, Remarks& remarks)
    : source_(source),
      kind_(std::move(kind)),
      table_(source, *this, remarks),
      has_names_(kind_.are_known_names(table_.header())) {
  if (!has_names_) check_header();
  for (std::size_t column = 0; column < table_.header().size(); ++column)
    columns_[column_key(table_.header()[column])].push_back(column);
  const bool begins_with_id = has_names_ && has_column(table_.header().first(1), {"id", "name"});
  first_is_text_ = begins_with_id || (table_.has_row() && !row().try_number(0) &&
                                      !has_column(table_.header(), {"shape", "type"}));
  check_comment();
}

void Records::check_header() const {
  const Fields header = table_.header();
  if (header.empty() && !table_.has_row()) source_.fail("there are no ", kind_.plural);
  if (header.empty()) return;
  if (table_.has_row() && (table_.has_default_names() || source_.layout().header)) return;
  const std::size_t width = header.size() - first_column();
  const bool may_go_by_position = kind_.proposes_positions && table_.has_row() &&
                                  row().try_number(first_column()) && width >= kind_.least_width &&
                                  width <= kind_.most_width &&
                                  std::ranges::none_of(header, looks_numeric);
  source_.fail_at(table_.header_line(), "this row is no ", kind_.noun,
                  ", and as a header it must name the columns ", kind_.needed_names,
                  may_go_by_position ? diagnose("; to read them by position, give ",
                                                setting(OptionName::header, "yes"))
                                     : Diagnostic());
}

std::optional<std::size_t> Records::column(ColumnNames names) const {
  const Fields header = table_.header();
  for (const std::string_view name : names) {
    const auto found = columns_.find(column_key(name));
    if (found == columns_.end()) continue;
    // The closest spelling wins, since R calls a column of old labels X.
    const auto closeness = [&](std::size_t column) {
      return (header[column] == name ? 1 : 0) + (lowered(header[column]) == lowered(name) ? 1 : 0);
    };
    const std::size_t best = std::ranges::max(found->second, {}, closeness);
    if (std::ranges::count(found->second, closeness(best), closeness) > 1)
      source_.fail_at(table_.header_line(), "the header has two columns for ", printable(name));
    return best;
  }
  return std::nullopt;
}

/// A title such as "Year,2024" looks like a row with a fault in it, but has a header below it.
bool Records::is_data(const Rows& row) const {
  if (!kind_.is_data(row)) return false;
  if (row.try_number(0) && row.try_number(1)) return true;
  Rows ahead = row;
  while (ahead.next() && ahead.kind() != Rows::Kind::content) continue;
  return !kind_.are_known_names(ahead.fields());
}

bool begins_as_numbers(const Rows& row) {
  return row.try_number(0) || row.try_number(1) ||
         (!row.field(0).empty() && is_missing_value(row.field(0)));
}

void Records::check_width(std::size_t width) const {
  if (row().width() <= width) return;
  row().fail("this row has ", row().width(), " fields, but there are only ", width, " columns");
}

/// Where a row begins with text, "#7,3,4" may be data or a row that is commented out.
void Records::pass(const Rows& row) {
  if (row.kind() != Rows::Kind::comment || row.field(0).size() < 2 || is_blank(row.field(0)[1]))
    return;
  const auto is_number = [](std::string_view field) {
    return to_number_with_comma(field).has_value();
  };
  if (doubtful_line_ == 0 && std::ranges::count_if(row.fields(), is_number) > 1) {
    doubtful_comment_ = trimmed(row.text());
    doubtful_line_ = row.line();
  }
  check_comment();
}

void Records::check_comment() const {
  if (doubtful_line_ == 0 || !first_is_text_) return;
  source_.fail_at(doubtful_line_, quote(doubtful_comment_), " may be a ", kind_.noun,
                  " or a comment; put quotes around its first field, or a space after the #");
}

}  // namespace gridroute::formats
