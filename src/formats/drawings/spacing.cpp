#include "formats/drawings/spacing.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using DrawnRows = std::span<const std::string_view>;

/// A border is often drawn without the spaces.
bool is_solid(std::string_view row) {
  return trimmed_end(row).size() > 2 &&
         trimmed_end(row).find_first_not_of('#') == std::string_view::npos;
}

/// Whether every second column is blank, but in such borders, so that a space in the others can be
/// a cell.
bool has_blank_odd_columns(DrawnRows rows) {
  return std::ranges::all_of(rows, [](std::string_view row) {
    if (is_solid(row)) return true;
    for (std::size_t col = 1; col < row.size(); col += 2) {
      if (row[col] != ' ') return false;
    }
    return true;
  });
}

/// The row's cells; nothing if two stand side by side.
std::optional<std::string> cells_between(std::string_view row, char separator) {
  std::string cells;
  for (row = trimmed_end(row); !row.empty();) {
    const std::string_view field =
        separator == ' ' ? take_word(row) : row.substr(0, row.find(separator));
    if (separator != ' ') row.remove_prefix(std::min(field.size() + 1, row.size()));
    if (trimmed(field).size() > 1) return std::nullopt;
    cells += trimmed(field).empty() ? ' ' : trimmed(field)[0];
  }
  return cells;
}

bool is_split_evenly(DrawnRows rows, char separator) {
  std::size_t width = 0;
  return std::ranges::all_of(
             rows,
             [&](std::string_view row) {
               const std::optional<std::string> cells = cells_between(row, separator);
               if (cells && width == 0) width = cells->size();
               return cells && (cells->empty() || (cells->size() == width && width > 1));
             }) &&
         width > 0;
}

/// Where dots draw the free cells, spaces cannot be meant as cells too.
bool is_spaced(DrawnRows rows, const SpacingClues& clues, Remarks& remarks) {
  const auto holds = [&](char c) {
    return std::ranges::any_of(rows, [&](std::string_view row) { return is_one_of(row, c); });
  };
  const auto is_wide = [&](std::size_t size) {
    return std::ranges::any_of(
        rows, [&](auto row) { return !is_solid(row) && trimmed_end(row).size() >= size; });
  };
  const bool in_columns = has_blank_odd_columns(rows) && is_wide(3);
  if (!in_columns && !is_split_evenly(rows, ' ')) return false;
  const bool has_border = std::ranges::any_of(rows, is_solid);
  const bool has_dots = holds('.') || (holds('0') && !clues.is_drawn_as_is);
  if (has_dots && !has_border) return true;
  if (!in_columns || rows.size() < 2 || (has_border && !has_dots)) return false;
  const bool spaced = is_wide(5) && !clues.is_drawn_as_is;
  remarks.warn("every second column is blank, and is ", spaced ? "left out" : "read as free cells",
               "; if the spaces ", spaced ? "are cells give " : "only part the cells give ",
               setting(OptionName::separator, spaced ? "none" : "space"), ", and otherwise ",
               setting(OptionName::separator, spaced ? "space" : "none"));
  return spaced;
}

char guess_spacing(DrawnRows rows, const SpacingClues& clues, Remarks& remarks) {
  for (const char separator : {',', ';', '\t', '|'}) {
    if (!clues.is_cell(separator) && !rows[0].starts_with(separator) &&
        is_split_evenly(rows, separator))
      return separator;
  }
  return is_spaced(rows, clues, remarks) ? ' ' : Layout::no_separator;
}

}  // namespace

void remove_spacing(const Source& source, std::span<std::string_view> rows, std::size_t first_line,
                    const SpacingClues& clues, std::string& cells, Remarks& remarks) {
  const std::optional<char> given = source.layout().separator;
  const char separator = given ? *given : guess_spacing(rows, clues, remarks);
  if (separator == Layout::no_separator) return;
  remarks.skip(
      concat(separator == ' ' ? "the space" : quote(concat(separator)), " after each cell"));
  const bool in_columns = separator == ' ' && has_blank_odd_columns(rows);
  std::vector<std::size_t> ends{0};
  for (const std::string_view row : rows) {
    if (in_columns) {
      for (std::size_t col = 0; col < row.size(); col += 2) cells += row[col];
    } else if (const auto between = cells_between(row, separator)) {
      cells += *between;
    } else {
      source.fail_at(first_line + ends.size() - 1, about(OptionName::separator),
                     "a text map has one character a cell, but this row has more between its "
                     "separators");
    }
    ends.push_back(cells.size());
  }
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = std::string_view(cells).substr(ends[row], ends[row + 1] - ends[row]);
}

}  // namespace gridroute::formats
