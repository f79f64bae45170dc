// A picture as a list of simple shapes, which is then written as PNG or as SVG. Lengths are in
// pixels, from the top left corner.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "picture/canvas/image.hpp"

namespace gridroute::picture {

struct Spot {
  double x = 0;
  double y = 0;
};

struct Tile {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Tile grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  bool overlaps(Tile other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
};

inline Tile tile_round(Spot centre, int width, int height) {
  const auto corner = [](double middle, int side) {
    return static_cast<int>(std::lround(middle - side / 2.0));
  };
  return {corner(centre.x, width), corner(centre.y, height), width, height};
}

/// Filled rectangles.
struct Tiles {
  std::vector<Tile> tiles;
  Ink ink;
};

/// Filled convex polygons, all of one outline, which is given from a centre.
struct Patches {
  std::vector<Spot> outline;
  std::vector<Spot> centres;
  Ink ink;
};

/// A line with round joints and ends. One with a single spot is a disc.
struct Stroke {
  std::vector<Spot> spots;
  double width;
  Ink ink;
};

enum class Reads : std::uint8_t { rightwards, upwards };

/// A line of text, from the beginning of its baseline. The text is `printable`.
struct Lettering {
  int x;
  int y;
  std::string text;
  Ink ink;
  Reads reads = Reads::rightwards;
};

/// An image whose pixels are `zoom` wide. Its paper is transparent.
struct Raster {
  int x;
  int y;
  int zoom;
  Image image;

  Tile tile_of(int row, Span span) const {
    return {x + span.first * zoom, y + row * zoom, (span.last - span.first + 1) * zoom, zoom};
  }
};

/// Darkens what lies under it. Its pixels are `zoom` wide.
struct Shadow {
  int x;
  int y;
  int zoom;
  Shade shade;
};

/// Later shapes cover earlier ones.
struct Figure {
  int width = 0;
  int height = 0;
  std::string title{};
  std::vector<std::variant<Tiles, Patches, Stroke, Lettering, Raster, Shadow>> shapes{};
};

std::string png_of(const Figure& figure);
std::string svg_of(const Figure& figure);

}  // namespace gridroute::picture
