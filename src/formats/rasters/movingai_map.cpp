#include "formats/rasters/movingai_map.hpp"

#include "formats/rasters/row_packer.hpp"
#include "formats/rasters/walls.hpp"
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

/// Whether `c` is free; nothing if it is no map character.
std::optional<bool> is_free_terrain(char c, const std::optional<std::string>& walls) {
  using namespace std::string_view_literals;
  if (walls) return walls->find(c) == std::string::npos;
  if (".GSgs"sv.find(c) != std::string_view::npos) return true;
  if ("@OTWotw"sv.find(c) != std::string_view::npos) return false;
  return std::nullopt;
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

}  // namespace

Map read_movingai_map(const Source& source, const LoadOptions& options) {
  Lines lines(source.text());
  const Shape shape = read_movingai_header(source, lines);
  if (shape.area() > std::ssize(lines.rest())) {
    source.fail("the header promises ", shape, " cells, but the file is too short for them");
  }
  BitGrid floor(shape);
  const RowPacker packer = options.walls ? RowPacker{'\n', '\n'} : RowPacker{'.', '@', 'T'};
  for (int row = 0; row < shape.rows; ++row) {
    const auto text = next_movingai_row(lines, shape);
    if (!text) source.fail("the height is ", shape.rows, ", but the map has ", counted(row, "row"));
    if (std::ssize(*text) != shape.cols) {
      source.fail_at(lines.number(), "the width is ", shape.cols, ", but this row has ",
                     counted(std::ssize(*text), "cell"));
    }
    packer.pack(*text, floor.row(row), [&](int col) {
      if (const auto free = is_free_terrain((*text)[col], options.walls)) return *free;
      source.fail_at(lines.number(), "column ", fact("column", col + 1), " holds ",
                     quote(text->substr(col, 1)),
                     ", which is none of . G S @ O T W; name the walls with ", OptionName::walls);
    });
  }
  if (next_movingai_row(lines, shape)) {
    source.fail_at(lines.number(), "the height is ", shape.rows, ", but the map has more rows");
  }
  return {make_grid(std::move(floor))};
}

}  // namespace gridroute::formats
