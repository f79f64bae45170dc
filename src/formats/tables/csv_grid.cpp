#include "formats/tables/csv_grid.hpp"

#include <algorithm>
#include <limits>

#include "formats/rasters/number_grid.hpp"
#include "formats/size_checks.hpp"
#include "formats/tables/grid_signs.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

class CsvGrid {
 public:
  CsvGrid(const Source& source, const Meanings& meanings)
      : source_(source),
        meanings_(meanings),
        remarks_(source),
        signs_(source, meanings.legend),
        table_(source, signs_, remarks_) {
    if (!table_.has_row()) source.fail("there are no numbers");
    signs_.is_below_first_row = true;
    find_columns();
  }

  Map read() && {
    const Shape shape = checked_shape(source_, static_cast<double>(table_.rows_left()),
                                      static_cast<double>(end_ - begin_));
    // With short rows, name the first without making room for the whole grid.
    if (shape.area() > std::ssize(source_.text()))
      table_.look_ahead([&](const Rows& row) { check_width(row); });
    Painter painter(source_, shape, meanings_, Painter::Holds::words);
    const std::size_t first_line = table_.row().line();
    int row = 0;
    do {
      read_row(row++, painter);
    } while (table_.next());
    warn_of_what_was_passed(first_line, shape);
    warn_of_empty_cells();
    return remarks_.added_to(finish_numbers(source_, std::move(painter), meanings_));
  }

 private:
  void find_columns() {
    const Rows& row = table_.row();
    const Fields header = table_.header();
    end_ = row.fields().size();
    if (table_.labels()) {
      begin_ = *table_.labels() + 1;
      if (row.width() <= header.size()) end_ = std::min(end_, header.size());
      return;
    }
    if (row.indent() > 0 || row.width() < end_) trim_empty_columns();
    if (header.size() == end_ && begin_ + 1 < end_) look_for_labels();
  }

  /// Under a name, a first column of words is labels, and one of evenly spaced numbers may be.
  void look_for_labels() {
    bool are_words = true;
    bool are_even = true;
    std::vector<double> numbers;
    table_.look_ahead([&](const Rows& row) {
      if (!are_words && !are_even) return;
      const std::string_view first = row.field(begin_);
      const std::optional<double> number = value_in(row, begin_);
      are_words = are_words && !number && !is_missing_value(first) && !looks_numeric(first) &&
                  !first.starts_with('#') && !signs_.is_cell_word(first) &&
                  (value_in(row, begin_ + 1) || is_missing_value(row.field(begin_ + 1)));
      are_even = are_even && number &&
                 (numbers.size() < 2 || *number - numbers.back() == numbers[1] - numbers[0]);
      if (are_even) numbers.push_back(*number);
    });
    if (are_words && !KeyTable(meanings_.legend).other())
      remarks_.skip(concat("the row labels in column ", ++begin_));
    if (!are_even || numbers.size() < 3 || numbers[0] == numbers[1]) return;
    remarks_.warn_at(table_.header_line(),
                     "the first column counts the rows, and is read as cells; if it labels them, "
                     "leave its header empty");
  }

  /// A spreadsheet's margins go, but not a column that has a name or that the layout vouches for.
  void trim_empty_columns() {
    std::size_t begin = end_;
    std::size_t end = 0;
    std::size_t shortest = end_;
    table_.look_ahead([&](const Rows& row) {
      begin = std::min(begin, row.indent());
      end = std::max(end, row.width());
      shortest = std::min(shortest, row.fields().size());
    });
    const Fields header = table_.header();
    if (source_.layout().header == false) {
      end_ = std::max(shortest, std::min(end, end_));
      return;
    }
    if (header.size() <= shortest && !header.empty()) {
      const auto named =
          std::ranges::find_if_not(header, &std::string_view::empty) - header.begin();
      begin = std::min<std::size_t>(begin, named);
      end = std::max(end, header.size());
    }
    const std::size_t width = end_;
    end_ = std::min(end_, end);
    begin_ = std::min(begin, end_);
    if (begin_ > 0)
      remarks_.skip(counted(static_cast<std::int64_t>(begin_), "empty column") + " on the left");
    if (end_ < width)
      remarks_.skip(counted(static_cast<std::int64_t>(width - end_), "empty column") +
                    " on the right");
    has_trimmed_ = header.empty() && (begin_ > 0 || end_ < shortest);
  }

  void check_width(const Rows& row) const {
    const std::size_t size = row.fields().size();
    if (row.width() <= end_ && size >= end_) return;
    const std::size_t cells = std::max(size < end_ ? size : row.width(), begin_) - begin_;
    row.fail("this row has ", counted(static_cast<std::int64_t>(cells), "cell"),
             ", but the first has ", end_ - begin_);
  }

  void read_row(int row_number, Painter& painter) {
    const Rows& row = table_.row();
    check_width(row);
    for (std::size_t column = begin_; column < end_; ++column) {
      const Cell cell{row_number, static_cast<int>(column - begin_)};
      if (const auto value = value_in(row, column)) {
        painter.number(cell, *value);
      } else {
        read_word(cell, row.field(column), painter);
      }
    }
  }

  void read_word(Cell cell, std::string_view word, Painter& painter) {
    if (is_missing_value(word) && !painter.names(word)) {
      if (word.empty() && empty_cells_++ == 0) first_empty_ = {cell, table_.row().line()};
      painter.number(cell, std::numeric_limits<double>::quiet_NaN());
      return;
    }
    // A mistyped number and a spreadsheet's error value are not among the legend's others.
    const bool is_fault = looks_numeric(word) || is_error_value(word);
    if ((!is_fault || painter.names(word)) && painter.word(cell, word)) return;
    table_.row().fail("cell ", fact("cell", cell), " holds ", quoted_fact("value", word),
                      ", which is no number",
                      is_fault ? Diagnostic() : legend_hint(meanings_, word));
  }

  void warn_of_what_was_passed(std::size_t first_line, Shape shape) {
    const Diagnostic keep = setting(OptionName::header, table_.header().empty() ? "no" : "yes");
    // Above a header or below a title, an empty row is only a gap.
    const std::size_t top =
        table_.header().empty() && table_.last_text_line() > 0 ? first_line : table_.header_line();
    const auto empty = std::ranges::upper_bound(signs_.empty_lines, top);
    if (empty != signs_.empty_lines.end()) {
      remarks_.warn_at(*empty, "this row has only empty cells, and is left out of the grid",
                       has_trimmed_ ? ", as is the empty border" : "",
                       "; to keep such cells as no data, give ", keep);
    } else if (has_trimmed_) {
      remarks_.warn("the empty columns at its ", begin_ > 0 ? "left" : "right",
                    " are left out of the grid; to keep them as no data, give ", keep);
    }
    if (KeyTable(meanings_.legend).other() && table_.header().size() > 1 && !table_.labels() &&
        !source_.layout().header) {
      remarks_.warn_at(table_.header_line(), "this row is read as a header; confirm that with ",
                       keep, ", or if it holds cells give ", setting(OptionName::header, "no"));
    }
    const auto comment = signs_.doubtful_comments.find(shape.cols);
    if (comment != signs_.doubtful_comments.end() && shape.cols > 1) {
      remarks_.warn_at(comment->second,
                       "this line is skipped as a comment; if it is a row that begins with walls, "
                       "write X for #, with the separator between its cells");
    }
  }

  /// Under labels, pandas or R wrote the table, and to them an empty cell is a missing value.
  void warn_of_empty_cells() {
    if (empty_cells_ == 0 || table_.labels() || source_.layout().header == false ||
        KeyTable(meanings_.legend).word("nan"))
      return;
    Diagnostic hint;
    if (first_empty_.first == Cell{0, 0} && table_.header().empty() &&
        meanings_.numbers != Numbers::walls) {
      hint = diagnose(", or if this row is a header give ", setting(OptionName::header, "yes"));
    } else if (meanings_.numbers == Numbers::walls) {
      hint = diagnose(", or give ", setting(OptionName::legend, "nan=free"));
    }
    remarks_.warn_at(first_empty_.second, "cell ", fact("cell", first_empty_.first),
                     empty_cells_ > 1 ? concat(" and ", empty_cells_ - 1, " more are") : " is",
                     " empty, which is read as no data; write nan there to confirm that", hint);
  }

  const Source& source_;
  const Meanings& meanings_;
  Remarks remarks_;
  GridSigns signs_;
  Table table_;
  /// The fields that are cells.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool has_trimmed_ = false;
  std::int64_t empty_cells_ = 0;
  /// With its line.
  std::pair<Cell, std::size_t> first_empty_;
};

}  // namespace

Map read_csv_grid(const Source& source, const Meanings& meanings) {
  check_line_count(source);
  return CsvGrid(source, meanings).read();
}

}  // namespace gridroute::formats
