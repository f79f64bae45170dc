#include "formats/images/image_legend.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridroute::formats {
namespace {

/// Soft edges and lossy compression give a painted map colours that its author never chose.
std::optional<Diagnostic> doubt_of_colours(const Painter& painter, bool greys_are_meant) {
  std::vector<Painter::LeftOut> colours = painter.colours_left_out();
  std::erase_if(colours, [&](const Painter::LeftOut& left_out) {
    const auto colour = static_cast<std::uint32_t>(left_out.value);
    return colour == 0 || colour == 0xFFFFFF || (greys_are_meant && is_grey(colour));
  });
  if (colours.empty()) return std::nullopt;
  const LegendUse& most = std::ranges::max_element(colours, {}, [](const auto& colour) {
                            return colour.use.cells;
                          })->use;
  return diagnose("the legend leaves out ", most.key, ", in ", counted(most.cells, "pixel"),
                  colours.size() > 1 ? ", and other colours" : "",
                  ", so their brightness decides; say what they are, as in ",
                  setting(OptionName::legend, concat(most.key, '=', most.meaning)));
}

}  // namespace

Map paint_image(const Source& source, Image& image, const Meanings& meanings,
                const UsualPixels& usual, std::optional<Frame> frame) {
  image.keep_colours();
  Painter painter(source, image.shape, meanings, Painter::Holds::colours);
  std::vector<std::optional<Meaning>> usuals(image.shape.cols);
  for (int row = 0; row < image.shape.rows; ++row) {
    const PixelRow& pixels = image.next_row();
    usual(pixels, usuals);
    for (int col = 0; col < image.shape.cols; ++col) {
      const std::uint32_t colour = pixels.colours[col];
      if (!pixels.alphas.empty() && pixels.alphas[col] == 0) {
        painter.fixed({row, col}, *usuals[col]);
      } else if (!painter.pixel({row, col}, colour, grey_at(pixels, col), usuals[col])) {
        source.fail("cell ", fact("cell", Cell{row, col}), " is ",
                    fact("value", colour_text(colour)), ", which is no grey and so no cost",
                    legend_hint(meanings, colour_text(colour)));
      }
    }
  }
  const auto doubt = doubt_of_colours(painter, frame || meanings.numbers == Numbers::costs);
  Map map = std::move(painter).finish(std::move(frame));
  if (doubt) add_warning(map, source.warning(*doubt));
  return map;
}

}  // namespace gridroute::formats
