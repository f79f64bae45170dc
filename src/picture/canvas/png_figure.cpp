// Paints a figure with one byte a pixel. Smooth edges take their in-between colours from the part
// of the palette that the inks leave free. A shadow takes a second byte.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <unordered_map>

#include "picture/canvas/figure.hpp"
#include "picture/canvas/font.hpp"
#include "picture/canvas/png_encoder.hpp"

namespace gridroute::picture {
namespace {

/// How much of a pixel a shape covers, from 0 to `full_cover`.
using Cover = std::uint8_t;
constexpr Cover full_cover = 6;

class Mixer {
 public:
  const std::vector<Colour>& palette() const { return palette_; }

  Ink mix(Ink under, Ink over, Cover cover) {
    if (cover == full_cover || under == over) return over;
    const auto [entry, is_new] =
        mixes_.try_emplace(number_of(under) << 16 | number_of(over) << 8 | cover);
    if (is_new) {
      entry->second = place_of(
          mixed(palette_[number_of(under)], palette_[number_of(over)], 1.0 * cover / full_cover));
    }
    return entry->second;
  }

 private:
  /// A new place, unless the palette is full or has the colour nearly.
  Ink place_of(Colour colour) {
    const auto distance = [&](Colour other) {
      return std::abs(colour.red - other.red) + std::abs(colour.green - other.green) +
             std::abs(colour.blue - other.blue);
    };
    const auto nearest = std::ranges::min_element(palette_, {}, distance);
    if (distance(*nearest) < 24 || palette_.size() == 256) {
      return static_cast<Ink>(nearest - palette_.begin());
    }
    palette_.push_back(colour);
    return static_cast<Ink>(palette_.size() - 1);
  }

  std::vector<Colour> palette_ = ink_colours();
  std::unordered_map<int, Ink> mixes_;
};

/// The pixels, of `count`, whose centre lies from `low` to `high`.
Span pixels_between(double low, double high, int count) {
  return {static_cast<int>(std::clamp(low + 0.5, 0.0, 1.0 * count)),
          static_cast<int>(std::clamp(high + 0.5, 0.0, 1.0 * count)) - 1};
}

/// Calls `visit` with each pixel that a line with round ends touches, and its cover.
template <class Visit>
void trace_segment(Spot from, Spot to, double width, Shape shape, Visit visit) {
  const double reach = width / 2 + 0.5;
  const Spot way{to.x - from.x, to.y - from.y};
  const double inverse_square = 1 / std::max(way.x * way.x + way.y * way.y, 1e-12);
  const auto x_at = [&](double y, double if_level) {
    return way.y == 0 ? if_level : from.x + way.x * std::clamp((y - from.y) / way.y, 0.0, 1.0);
  };
  const Span rows =
      pixels_between(std::min(from.y, to.y) - reach, std::max(from.y, to.y) + reach, shape.rows);
  for (int row = rows.first; row <= rows.last; ++row) {
    const double y = row + 0.5;
    const auto [west, east] = std::minmax({x_at(y - reach, from.x), x_at(y + reach, to.x)});
    const Span cols = pixels_between(west - reach, east + reach, shape.cols);
    for (int col = cols.first; col <= cols.last; ++col) {
      const Spot off{col + 0.5 - from.x, y - from.y};
      const double along = std::clamp((off.x * way.x + off.y * way.y) * inverse_square, 0.0, 1.0);
      const Spot aside{off.x - along * way.x, off.y - along * way.y};
      const double depth = reach - std::sqrt(aside.x * aside.x + aside.y * aside.y);
      const auto cover =
          static_cast<Cover>(std::clamp(depth * (full_cover + 0.9), 0.0, 1.0 * full_cover));
      if (cover > 0) visit(Cell{row, col}, cover);
    }
  }
}

template <class Visit>
void trace_line(const std::vector<Spot>& spots, double width, Shape shape, Visit visit) {
  if (spots.size() == 1) trace_segment(spots[0], spots[0], width, shape, visit);
  for (std::size_t i = 1; i < spots.size(); ++i) {
    trace_segment(spots[i - 1], spots[i], width, shape, visit);
  }
}

/// The least and the greatest x of a convex polygon at this height.
std::array<double, 2> stretch_within(const std::vector<Spot>& outline, double y) {
  std::array stretch{HUGE_VAL, -HUGE_VAL};
  Spot from = outline.back();
  for (const Spot to : outline) {
    if ((from.y <= y) != (to.y <= y)) {
      const double x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
      stretch = {std::min(stretch[0], x), std::max(stretch[1], x)};
    }
    from = to;
  }
  return stretch;
}

/// A letter's pixels, with a margin of one.
Plane<Cover> glyph_of(char letter) {
  Plane<Cover> glyph({capital_height + descender_depth + 2, advance_of(letter)});
  for (std::vector<Spot>& stroke : strokes_of(letter)) {
    for (Spot& spot : stroke) spot = {spot.x + 1.5, spot.y + 1.5};
    trace_line(stroke, 1.25, glyph.shape(),
               [&](Cell pixel, Cover cover) { glyph[pixel] = std::max(glyph[pixel], cover); });
  }
  return glyph;
}

class FigurePainter {
 public:
  explicit FigurePainter(Shape shape) : image_(shape) {}

  void operator()(const Tiles& tiles) {
    for (const Tile tile : tiles.tiles) fill(tile, tiles.ink);
  }

  void operator()(const Patches& patches) {
    const auto [top, bottom] = std::ranges::minmax(patches.outline, {}, &Spot::y);
    for (const Spot centre : patches.centres) {
      const Span rows = pixels_between(centre.y + top.y, centre.y + bottom.y, image_.shape().rows);
      for (int row = rows.first; row <= rows.last; ++row) {
        const auto [west, east] = stretch_within(patches.outline, row + 0.5 - centre.y);
        const Span cols = pixels_between(centre.x + west, centre.x + east, image_.shape().cols);
        if (!cols.empty()) fill(row, cols, patches.ink);
      }
    }
  }

  void operator()(const Raster& raster) {
    raster.image.for_each_run(
        [&](int row, Span span, Ink ink) { fill(raster.tile_of(row, span), ink); });
  }

  void operator()(const Shadow& shadow) {
    const auto [rows, cols] = shadow.shade.shape();
    shade_.emplace(image_.shape());
    Window::whole({rows * shadow.zoom, cols * shadow.zoom}).for_each_cell([&](Cell pixel) {
      (*shade_)[pixel + Offset{shadow.y, shadow.x}] =
          shadow.shade[{pixel.row / shadow.zoom, pixel.col / shadow.zoom}];
    });
  }

  void operator()(const Stroke& stroke) {
    trace_line(stroke.spots, stroke.width, image_.shape(),
               [&](Cell pixel, Cover cover) { tint(pixel, stroke.ink, cover); });
  }

  void operator()(const Lettering& lettering) {
    // From the beginning of the baseline, as the text reads.
    Offset corner{-capital_height - 1, 0};
    for (const char letter : letters_of(lettering.text)) {
      if (!glyphs_.contains(letter)) glyphs_.emplace(letter, glyph_of(letter));
      const Plane<Cover>& glyph = glyphs_.at(letter);
      glyph.for_each_run([&](int row, Span span, Cover cover) {
        for (int col = span.first; col <= span.last; ++col) {
          const Offset off{corner.rows + row, corner.cols + col};
          const Cell pixel =
              Cell{lettering.y, lettering.x} +
              (lettering.reads == Reads::upwards ? Offset{-1 - off.cols, off.rows} : off);
          if (image_.shape().contains(pixel)) tint(pixel, lettering.ink, cover);
        }
      });
      corner.cols += glyph.shape().cols;
    }
  }

  std::string png() const {
    return shade_ ? encode_png(image_, mixer_.palette(), *shade_)
                  : encode_png(image_, mixer_.palette());
  }

 private:
  void fill(Tile tile, Ink ink) {
    const Span cols{std::max(tile.x, 0), std::min(tile.right(), image_.shape().cols) - 1};
    if (cols.empty()) return;
    const int bottom = std::min(tile.bottom(), image_.shape().rows);
    for (int row = std::max(tile.y, 0); row < bottom; ++row) fill(row, cols, ink);
  }

  void fill(int row, Span cols, Ink ink) {
    image_.fill(row, cols, ink);
    if (shade_) shade_->fill(row, cols, 0);
  }

  void tint(Cell pixel, Ink ink, Cover cover) {
    image_[pixel] = mixer_.mix(image_[pixel], ink, cover);
    if (shade_) (*shade_)[pixel] = (*shade_)[pixel] * (full_cover - cover) / full_cover;
  }

  Image image_;
  std::optional<Shade> shade_;
  Mixer mixer_;
  std::map<char, Plane<Cover>> glyphs_;
};

}  // namespace

std::string png_of(const Figure& figure) {
  FigurePainter painter({figure.height, figure.width});
  for (const auto& shape : figure.shapes) std::visit(painter, shape);
  return painter.png();
}

}  // namespace gridroute::picture
