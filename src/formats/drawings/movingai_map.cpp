#include "formats/drawings/movingai_map.hpp"

#include "formats/drawings/row_packer.hpp"
#include "formats/legend/painter.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

Shape read_movingai_header(const Source& source, Lines& lines) {
  std::optional<double> height;
  std::optional<double> width;
  while (auto line = lines.next_content()) {
    const std::string key = lowered(take_word(*line));
    if (key == "map" && height && width) return checked_shape(source, *height, *width);
    if (key == "type") continue;
    if (key != "height" && key != "width") {
      source.fail_at(lines.number(),
                     "the header needs the lines type, height, width and map, but this is ",
                     quote(key));
    }
    std::optional<double>& side = key == "height" ? height : width;
    side = to_number(trimmed(*line));
    if (!side)
      source.fail_at(lines.number(), "the ", key, " must be a number, not ", quote(trimmed(*line)));
  }
  source.fail("the header does not end in the line 'map'");
}

std::optional<Meaning> terrain_meaning(char c, const std::optional<std::string>& walls) {
  if (is_one_of(walls ? std::string_view(*walls) : "@OTWotw", c))
    return Meaning{Meaning::Kind::wall};
  return walls || is_one_of(".GSgs", c) ? std::optional(Meaning{}) : std::nullopt;
}

/// A line that begins with # is a row if it has a row's length.
std::optional<std::string_view> next_movingai_row(Lines& lines, Shape shape) {
  while (const auto line = lines.next()) {
    const std::string_view row = trimmed(*line);
    const bool fits = std::ssize(row) == shape.cols && row.find(' ') == std::string_view::npos;
    if (fits || has_content(row)) return row;
  }
  return std::nullopt;
}

/// `fault_hint` says what the user could do about a character that has no meaning.
template <class Hint>
Map take_map(const Source& source, Lines& lines, const LoadOptions& options, Hint fault_hint) {
  const Shape shape = read_movingai_header(source, lines);
  if (shape.area() > std::ssize(lines.rest())) fail_as_too_short(source, shape, "cells");
  BitGrid floor(shape);
  std::optional<Painter> painter;
  if (!options.legend.empty())
    painter.emplace(source, shape, Meanings{options.legend}, Painter::Holds::characters);
  const RowPacker packer = options.walls ? RowPacker{'\n', '\n'} : RowPacker{'.', '@', 'T'};
  for (int row = 0; row < shape.rows; ++row) {
    const auto text = next_movingai_row(lines, shape);
    if (!text) source.fail("the height is ", shape.rows, ", but the map has ", counted(row, "row"));
    if (std::ssize(*text) != shape.cols) {
      source.fail_at(lines.number(), "the width is ", shape.cols, ", but this row has ",
                     counted(std::ssize(*text), "cell"));
    }
    const auto fail_at = [&](int col) {
      source.fail_at(lines.number(), "column ", fact("column", col + 1), " holds ",
                     quote(text->substr(col, 1)), ", which is none of . G S @ O T W",
                     fault_hint(text->substr(col, 1)));
    };
    const auto usual = [&](int col) { return terrain_meaning((*text)[col], options.walls); };
    if (painter) {
      for (int col = 0; col < shape.cols; ++col) {
        if (!painter->word({row, col}, text->substr(col, 1), usual(col))) fail_at(col);
      }
      continue;
    }
    packer.pack(*text, floor.row(row), [&](int col) {
      if (!usual(col)) fail_at(col);
      return !usual(col)->blocks();
    });
  }
  return painter ? std::move(*painter).finish() : Map{make_grid(std::move(floor))};
}

}  // namespace

Map take_movingai_map(const Source& source, Lines& lines) {
  return take_map(source, lines, {}, [](std::string_view) { return ""; });
}

Map read_movingai_map(const Source& source, const LoadOptions& options) {
  Lines lines(source.text());
  Map map = take_map(source, lines, options, [&](std::string_view word) {
    return diagnose(about(OptionName::walls), legend_hint({options.legend}, word));
  });
  const Shape shape = map.grid.shape();
  if (next_movingai_row(lines, shape)) {
    source.fail_at(lines.number(), "the height is ", shape.rows, ", but the map has more rows");
  }
  return map;
}

}  // namespace gridroute::formats
