#include "formats/tables/csv_grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/rasters/walls.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// What programs write where a number is missing.
bool marks_missing_number(std::string_view field) {
  constexpr std::array<std::string_view, 6> marks{"na", "n/a", "null", "none", "-", "?"};
  return (field.starts_with('#') && !is_comment(field)) ||
         std::ranges::count(marks, lowered(field)) > 0;
}

}  // namespace

CsvGrid::CsvGrid(const Source& source) : source_(source), table_(source) {
  check_line_count(source);
  find_first_row();
  shape = checked_shape(source, static_cast<double>(1 + table_.rows_left()),
                        static_cast<double>(columns_.size()));
  if (shape.area() > std::ssize(source.text())) {
    // Short rows, then. Name the first without making room for the whole grid.
    std::vector<double> numbers(shape.cols);
    while (true) read_row(numbers);
  }
}

CsvGrid::Extent CsvGrid::extent() const {
  const auto fields = table_.fields();
  Extent extent{0, fields.size()};
  while (fields[extent.begin].empty()) ++extent.begin;
  while (fields[extent.end - 1].empty()) --extent.end;
  return extent;
}

std::optional<double> CsvGrid::value_at(std::size_t column) const {
  if (const auto number = table_.try_number(column)) return number;
  const std::string word = lowered(table_.fields()[column]);
  if (word == "true" || word == "false") return word == "true" ? 1 : 0;
  return std::nullopt;
}

/// Whether the row is a title or a header, rather than data with a fault in it.
bool CsvGrid::is_text_row() const {
  const auto [begin, end] = extent();
  const auto fields = table_.fields();
  if (end - begin > 1 && fields[begin] == fields[begin + 1]) return false;
  std::size_t values = 0;
  for (std::size_t column = begin; column < end; ++column) {
    const std::string_view field = fields[column];
    if (value_at(column) || looks_numeric(field) || marks_missing_number(field)) ++values;
  }
  // Split at its spaces, a title may hold a year.
  return values == 0 || (table_.separator() == ' ' && 2 * values < end - begin && !value_at(begin));
}

/// Whether the row is 0, 1, 2 and so on or, after an empty corner, 1, 2, 3.
bool CsvGrid::counts_columns() const {
  const auto [begin, end] = extent();
  double expected = begin > 0 && value_at(begin) == 1 ? 1 : 0;
  for (std::size_t column = begin; column < end; ++column) {
    if (value_at(column) != expected++) return false;
  }
  return true;
}

void CsvGrid::advance() {
  if (!table_.next()) source_.fail("there are no numbers");
}

void CsvGrid::find_first_row() {
  std::optional<Extent> header;
  for (advance(); is_text_row(); advance()) header = extent();
  columns_ = extent();
  if (counts_columns() && columns_.begin == 1) {
    // As pandas writes it: the columns' numbers, above rows that begin with their own.
    Table ahead = table_;
    if (ahead.next() && !ahead.fields()[0].empty()) {
      header = columns_;
      advance();
      columns_ = extent();
    }
  } else if (counts_columns() && columns_.size() > 2 && !header) {
    warn(table_.line(), "this row counts from 0, as a header of pandas does, and is read as cells");
  }
  const bool has_labels =
      header && header->begin == columns_.begin + 1 && header->end == columns_.end;
  if (has_labels) ++columns_.begin;
  labels_ = has_labels ? 1 : 0;
  if (header && !has_labels && columns_.size() > 1) first_row_number_ = value_at(columns_.begin);
}

void CsvGrid::warn(std::size_t line, std::string_view text) {
  warnings.push_back(source_.warning_at(line, text));
}

void CsvGrid::read_row(std::span<double> numbers) {
  if (row_ > 0) {
    if (!table_.next()) table_.fail("a quoted field runs over several lines");
    if (table_.empty_row_before() != 0 && !std::exchange(warned_of_empty_row_, true)) {
      warn(table_.empty_row_before(), "this row has only empty cells, and is left out of the grid");
    }
  }
  const Extent found = extent();
  if (found.begin + labels_ < columns_.begin || found.end > columns_.end ||
      table_.fields().size() < columns_.end) {
    table_.fail("this row has ", counted(static_cast<std::int64_t>(found.size() - labels_), "cell"),
                ", but the first has ", shape.cols);
  }
  for (int col = 0; col < shape.cols; ++col) {
    const auto value = value_at(columns_.begin + col);
    if (!value) {
      const std::string_view field = table_.fields()[columns_.begin + col];
      table_.fail("cell ", fact("cell", Cell{row_, col}),
                  field.empty() ? " is empty" : " holds " + quote(field),
                  "; write a number, or nan for no data");
    }
    numbers[col] = *value;
  }
  if (first_row_number_ != numbers[0] - row_) first_row_number_.reset();
  ++row_;
}

void CsvGrid::finish() {
  if (table_.next()) table_.fail("this row holds no numbers");
  if (shape.rows > 2 && (first_row_number_ == 0 || first_row_number_ == 1)) {
    warn(table_.line(),
         "the first column counts the rows, and is read as cells; if it labels them, leave its "
         "header empty");
  }
}

}  // namespace gridroute::formats
