// Writes a figure as SVG. A raster becomes rectangles, which every viewer keeps sharp, unless there
// would be too many; then it is embedded as a PNG.
#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "base/layers.hpp"
#include "picture/canvas/figure.hpp"
#include "picture/canvas/font.hpp"
#include "picture/canvas/png_encoder.hpp"

namespace gridroute::picture {
namespace {

constexpr std::size_t most_svg_runs = 30'000;

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::string_view group = bytes.substr(first, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < group.size(); ++i) {
      bits |= unsigned{static_cast<unsigned char>(group[i])} << (16 - 8 * i);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
  }
  return text;
}

std::string css_colour(Ink ink) {
  constexpr std::string_view hex = "0123456789abcdef";
  const auto [red, green, blue] = colour_of(ink);
  std::string text = "#";
  for (const int part : {red, green, blue}) text += concat(hex[part / 16], hex[part % 16]);
  return text;
}

double to_tenths(double length) { return std::round(length * 10) / 10; }

/// Joins tiles that stand exactly on top of each other.
std::vector<Tile> stacked(std::vector<Tile> tiles) {
  std::ranges::sort(tiles, {}, [](Tile tile) { return std::tuple(tile.x, tile.width, tile.y); });
  std::vector<Tile> stacks;
  for (const Tile tile : tiles) {
    const bool continues = !stacks.empty() && stacks.back().x == tile.x &&
                           stacks.back().width == tile.width && stacks.back().bottom() == tile.y;
    if (continues) {
      stacks.back().height += tile.height;
    } else {
      stacks.push_back(tile);
    }
  }
  return stacks;
}

std::string element_of(const Tiles& tiles) {
  if (tiles.tiles.empty()) return {};
  std::string path;
  for (const auto [x, y, width, height] : stacked(tiles.tiles)) {
    path += concat('M', x, ' ', y, 'h', width, 'v', height, 'h', -width, 'z');
  }
  return concat(R"(<path shape-rendering="crispEdges" fill=")", css_colour(tiles.ink), R"(" d=")",
                path, "\"/>\n");
}

std::string element_of(const Patches& patches) {
  const std::vector<Spot>& outline = patches.outline;
  std::string sides;
  for (std::size_t i = 1; i < outline.size(); ++i) {
    sides += concat('l', to_tenths(outline[i].x - outline[i - 1].x), ' ',
                    to_tenths(outline[i].y - outline[i - 1].y));
  }
  std::string path;
  for (const auto [x, y] : patches.centres)
    path += concat('M', to_tenths(x + outline[0].x), ' ', to_tenths(y + outline[0].y), sides, 'z');
  return concat(R"(<path fill=")", css_colour(patches.ink), R"(" d=")", path, "\"/>\n");
}

std::string element_of(const Stroke& stroke) {
  if (stroke.spots.size() == 1) {
    return concat(R"(<circle cx=")", to_tenths(stroke.spots[0].x), R"(" cy=")",
                  to_tenths(stroke.spots[0].y), R"(" r=")", to_tenths(stroke.width / 2),
                  R"(" fill=")", css_colour(stroke.ink), "\"/>\n");
  }
  std::string spots;
  for (const auto [x, y] : stroke.spots) {
    spots += concat(spots.empty() ? "" : " ", to_tenths(x), ',', to_tenths(y));
  }
  return concat(R"(<polyline fill="none" stroke=")", css_colour(stroke.ink), R"(" stroke-width=")",
                to_tenths(stroke.width), R"(" points=")", spots, "\"/>\n");
}

std::string element_of(const Lettering& lettering) {
  const std::string turn =
      lettering.reads == Reads::upwards
          ? concat(R"-(" transform="rotate(-90 )-", lettering.x, ' ', lettering.y, ')')
          : "";
  // The length keeps the layout whichever font the viewer has.
  return concat(R"(<text x=")", lettering.x, R"(" y=")", lettering.y, R"(" textLength=")",
                width_of(lettering.text), R"(" lengthAdjust="spacingAndGlyphs" fill=")",
                css_colour(lettering.ink), turn, "\">", xml_escaped(lettering.text), "</text>\n");
}

/// For a `Raster` or a `Shadow` of this shape.
template <class Pixels>
std::string embedded(const Pixels& pixels, Shape shape, std::string_view png) {
  return concat(R"(<image x=")", pixels.x, R"(" y=")", pixels.y, R"(" width=")",
                shape.cols * pixels.zoom, R"(" height=")", shape.rows * pixels.zoom,
                R"(" style="image-rendering:pixelated" xlink:href="data:image/png;base64,)",
                base64_of(png), "\"/>\n");
}

std::string element_of(const Shadow& shadow) {
  return embedded(shadow, shadow.shade.shape(), encode_png(shadow.shade));
}

std::string element_of(const Raster& raster) {
  std::array<std::vector<Tile>, ink_count> tiles;
  std::size_t runs = 0;
  raster.image.for_each_run([&](int row, Span span, Ink ink) {
    if (++runs <= most_svg_runs) tiles.at(number_of(ink)).push_back(raster.tile_of(row, span));
  });
  if (runs > most_svg_runs)
    return embedded(raster, raster.image.shape(), encode_png(raster.image, ink_colours()));
  std::string paths;
  for (int ink = 0; ink < ink_count; ++ink) {
    paths += element_of(Tiles{std::move(tiles.at(ink)), Ink::paper + ink});
  }
  return paths;
}

}  // namespace

std::string svg_of(const Figure& figure) {
  std::string svg = concat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )",
      R"(width=")", figure.width, R"(" height=")", figure.height, R"(" viewBox="0 0 )",
      figure.width, ' ', figure.height,
      R"(" font-family="Helvetica, Arial, sans-serif" font-size="15" )",
      R"(stroke-linecap="round" stroke-linejoin="round">)", "\n<title>", xml_escaped(figure.title),
      "</title>\n", element_of(Tiles{{{0, 0, figure.width, figure.height}}, Ink::paper}));
  for (const auto& shape : figure.shapes) {
    svg += std::visit([](const auto& each) { return element_of(each); }, shape);
  }
  return svg + "</svg>\n";
}

}  // namespace gridroute::picture
