#include "formats/rasters/number_grid.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace gridroute::formats {
namespace {

std::optional<Diagnostic> doubt_of_walls(const Painter& painter, const Meanings& meanings) {
  std::vector<std::string> walls;
  for (const Painter::LeftOut& number : painter.numbers_left_out()) {
    if (number.is_wall) walls.push_back(number.use.key);
  }
  if (walls.size() < (painter.legend_gives_costs() ? 1U : 2U)) return std::nullopt;
  const Diagnostic entry = setting(OptionName::legend, walls[0] + "=wall");
  if (!meanings.legend.empty()) {
    return diagnose("the legend leaves out ", listed(walls), ", which ",
                    walls.size() == 1 ? "is" : "are", " read as walls; confirm each, as in ",
                    entry);
  }
  return diagnose("holds several numbers other than 0, and each is read as a wall; ",
                  painter.left_out_a_negative() ? Diagnostic()
                                                : diagnose("if they are costs, give the file ",
                                                           OptionName::costs, ", or else "),
                  "say what they are, as in ", entry);
}

}  // namespace

Map paint_numbers(const Source& source, NumberRows&& rows, const Meanings& meanings) {
  const auto [lines, length] = rows.shape;
  Painter painter(source, rows.is_transposed ? Shape{length, lines} : rows.shape, meanings,
                  Painter::Holds::numbers);
  Buffer<double> numbers(length);
  const bool names_mark = rows.no_data_mark && painter.names(concat(*rows.no_data_mark));
  for (int line = 0; line < lines; ++line) {
    rows.read_row(numbers.span());
    if (names_mark)
      std::ranges::replace_if(
          numbers.span(), [](double number) { return std::isnan(number); }, *rows.no_data_mark);
    for (int at = 0; at < length; ++at)
      painter.number(rows.is_transposed ? Cell{at, line} : Cell{line, at}, numbers[at]);
  }
  rows.finish();
  return finish_numbers(source, std::move(painter), meanings, rows.frame);
}

Map finish_numbers(const Source& source, Painter&& painter, const Meanings& meanings,
                   std::optional<Frame> frame) {
  const std::optional<Diagnostic> doubt = doubt_of_walls(painter, meanings);
  Map map = std::move(painter).finish(std::move(frame));
  if (doubt) add_warning(map, source.warning(*doubt));
  return map;
}

Map map_of_values(const Source& source, Shape shape, Numbers numbers, CellValues values) {
  return {source.blame([&] {
    GridModel model{.shape = shape};
    add_values(model, numbers, std::move(values));
    return make_grid(std::move(model));
  })};
}

}  // namespace gridroute::formats
