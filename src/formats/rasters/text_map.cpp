#include "formats/rasters/text_map.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "formats/rasters/row_packer.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

constexpr std::string_view free_characters = ". 0";
constexpr std::string_view wall_characters = "#*@Xx1";
constexpr std::string_view end_characters = "SGETABC";

bool is_one_of(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

using Sizes = std::array<std::int64_t, 2>;

/// The lines that draw the map.
struct Drawing {
  std::vector<std::string_view> rows;
  std::size_t first_line = 1;
  /// As the file states them above the rows.
  std::optional<Sizes> sizes;
  std::size_t sizes_line = 0;
  /// Whether free cells are spaces.
  bool in_spaces = false;
  Shape shape;

  std::size_t line_of(int row) const { return first_line + row; }
};

std::optional<Sizes> sizes_in(std::string_view line) {
  const std::vector<std::string_view> words = split(line.substr(0, 100), " \t,");
  if (words.size() != 2 || words[0].starts_with('0') || words[1].starts_with('0')) return {};
  const auto first = to_integer(words[0]);
  const auto second = to_integer(words[1]);
  return first && second ? std::optional(Sizes{*first, *second}) : std::nullopt;
}

/// The two sizes may come in either order.
void apply_sizes(const Source& source, Drawing& drawing) {
  Sizes sizes = *drawing.sizes;
  const auto [rows, cols] = drawing.shape;
  if (sizes[0] != rows) std::swap(sizes[0], sizes[1]);
  const auto fits = [&](std::string_view row) { return std::ssize(trimmed_end(row)) <= sizes[1]; };
  if (sizes[0] != rows || sizes[1] > cols ||
      (sizes[1] < cols && !std::ranges::all_of(drawing.rows, fits))) {
    source.fail_at(drawing.sizes_line, "the sizes here do not match the map below, which has ",
                   counted(rows, "row"), " and ", counted(cols, "column"));
  }
  drawing.shape.cols = static_cast<int>(sizes[1]);
  for (std::string_view& row : drawing.rows) row = row.substr(0, sizes[1]);
}

Drawing find_rows(const Source& source) {
  Drawing drawing;
  Lines lines(source.text());
  std::string_view body = lines.rest();
  while (const auto line = lines.next()) {
    if (drawing.rows.empty() && !drawing.sizes && sizes_in(*line)) {
      drawing.sizes = sizes_in(*line);
      drawing.sizes_line = lines.number();
    } else if (!drawing.rows.empty() || !line->empty()) {
      drawing.rows.push_back(*line);
      continue;
    }
    drawing.first_line = lines.number() + 1;
    body = lines.rest();
  }
  drawing.in_spaces = !is_one_of(body, '.') && !is_one_of(body, '0');
  return drawing;
}

/// Spaces after the drawing are cells only in a map of spaces, and only if they square it off or
/// its sizes may ask for them.
void trim_margins(Drawing& drawing) {
  std::vector<std::string_view>& rows = drawing.rows;
  const auto drop_last_rows = [&](auto is_spare) {
    while (!rows.empty() && is_spare(rows.back())) rows.pop_back();
  };
  const auto is_uneven = [&](std::string_view row) { return row.size() != rows.front().size(); };
  drop_last_rows(std::mem_fn(&std::string_view::empty));
  if (drawing.in_spaces && drawing.sizes) return;
  drop_last_rows([&](std::string_view row) { return trimmed(row).empty() && is_uneven(row); });
  if (drawing.in_spaces && std::ranges::none_of(rows, is_uneven)) return;
  std::ranges::transform(rows, rows.begin(), trimmed_end);
  drop_last_rows(std::mem_fn(&std::string_view::empty));
}

Drawing find_drawing(const Source& source) {
  check_line_count(source);
  Drawing drawing = find_rows(source);
  trim_margins(drawing);
  if (drawing.rows.empty()) source.fail("the map is empty");
  const std::size_t cols = std::ranges::max(drawing.rows, {}, &std::string_view::size).size();
  drawing.shape =
      checked_shape(source, static_cast<double>(drawing.rows.size()), static_cast<double>(cols));
  if (drawing.sizes) apply_sizes(source, drawing);
  return drawing;
}

/// Whether the last row or the last column holds only spaces, which nobody can see in an editor.
bool has_unseen_margin(const Drawing& drawing) {
  const auto ends_in_space = [](std::string_view row) { return row.ends_with(' '); };
  return !drawing.sizes &&
         (trimmed(drawing.rows.back()).empty() || std::ranges::all_of(drawing.rows, ends_in_space));
}

using Marks = std::map<char, std::vector<Cell>>;

void take_ends(const Source& source, const Drawing& drawing, Marks marks, Map& map) {
  const std::vector<Cell>& pair = marks['C'];
  if (pair.size() > 2) {
    source.fail_at(drawing.line_of(pair[2].row), "a third C; two mark the ends");
  }
  const auto add = [&](std::string_view letters, std::vector<Cell>& ends) {
    for (const char letter : letters)
      ends.insert(ends.end(), marks[letter].begin(), marks[letter].end());
  };
  add("SA", map.starts);
  add("GETB", map.goals);
  if (!pair.empty()) map.starts.push_back(pair[0]);
  if (pair.size() == 2) map.goals.push_back(pair[1]);
}

void pad_short_rows(const Source& source, const Drawing& drawing, BitGrid& floor,
                    std::vector<Diagnostic>& warnings) {
  for (int row = 0; row < drawing.shape.rows; ++row) {
    const Span padding{static_cast<int>(drawing.rows[row].size()), drawing.shape.cols - 1};
    if (padding.empty()) continue;
    floor.set(row, padding);
    if (drawing.in_spaces || !warnings.empty()) continue;
    warnings.push_back(source.warning_at(
        drawing.line_of(row), "this row has ", counted(padding.first, "cell"),
        " and the longest has ", drawing.shape.cols, "; short rows are padded with free cells"));
  }
}

}  // namespace

Map read_text_map(const Source& source, const LoadOptions& options) {
  const Drawing drawing = find_drawing(source);
  const std::string_view walls = options.walls ? *options.walls : wall_characters;
  BitGrid floor(drawing.shape);
  Marks marks;
  RowPacker usual{'\n', '\n'};
  for (int row = 0; row < drawing.shape.rows; ++row) {
    const std::string_view text = drawing.rows[row];
    RowPacker(usual).pack(text, floor.row(row), [&](int col) {
      const char c = text[col];
      const bool wall = is_one_of(walls, c);
      if (!wall && is_one_of(end_characters, c)) {
        marks[c].push_back({row, col});
      } else if (wall || is_one_of(free_characters, c) || (options.walls && c >= ' ' && c <= '~')) {
        (wall ? usual.wall : usual.free) = c;
      } else {
        source.fail_at(drawing.line_of(row), "column ", fact("column", col + 1), " holds ",
                       quote(text.substr(col, 1)),
                       ", which is no map character; name the walls with ", OptionName::walls);
      }
      return !wall;
    });
  }
  std::vector<Diagnostic> warnings;
  pad_short_rows(source, drawing, floor, warnings);
  if (has_unseen_margin(drawing)) {
    warnings.push_back(
        source.warning("its last row or column holds only spaces, which are read as free "
                       "cells; if they are none, remove them"));
  }
  Map map{make_grid(std::move(floor))};
  add_warnings(map, warnings);
  take_ends(source, drawing, std::move(marks), map);
  return map;
}

}  // namespace gridroute::formats
