#include "picture/grids/cell_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "picture/captions.hpp"
#include "picture/grids/scene.hpp"
#include "picture/grids/sketch.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::picture {
namespace {

Sheet square_sheet(const GridScene& scene, Window view, int shrink, int zoom) {
  const Shape blocks = shrunk(view.shape(), shrink);
  const Shape size{blocks.rows * zoom, blocks.cols * zoom};
  const Vertex near{view.rows.first - 0.5, view.cols.first - 0.5};
  const Vertex far{near.row + 1.0 * blocks.rows * shrink, near.col + 1.0 * blocks.cols * shrink};
  const std::optional<Frame>& frame = scene.grid.frame();
  if (scene.rule.units == Units::cells || !frame || frame->yaw != 0) {
    return {
        caption_of(scene), size, {"column", near.col, far.col, 1}, {"row", near.row, far.row, 1}};
  }
  const Placement placement = scene.grid.data().placement();
  const Position top_left = placement.position_of(near);
  const Position bottom_right = placement.position_of(far);
  if (frame->is_in_degrees()) {
    return {caption_of(scene),
            size,
            {"longitude", top_left.x, bottom_right.x},
            {"latitude", top_left.y, bottom_right.y}};
  }
  const std::string unit = frame->unit.empty() ? "" : concat(" (", printable(frame->unit), ')');
  return {caption_of(scene),
          size,
          {'x' + unit, top_left.x, bottom_right.x},
          {'y' + unit, top_left.y, bottom_right.y}};
}

}  // namespace

std::optional<Hexagons> hexagons_of(const GridScene& scene) {
  if (scene.rule.moves == Moves::hex) return Hexagons(scene.rule.hex.value_or(Hex::odd_r));
  const auto route = std::ranges::find(scene.routes, Moves::hex, &Route::moves);
  return route == scene.routes.end() ? std::nullopt : std::optional(Hexagons(route->hex));
}

CellPlan::CellPlan(const GridScene& scene) : view_(view_of(scene)) {
  constexpr Shape most{1100, 1400};
  constexpr Shape wanted{840, most.cols};
  constexpr int least_hexagon_zoom = 6;
  const Shape shape = view_.shape();
  const int greatest_zoom = std::clamp(512 / std::max(shape.rows, shape.cols), 32, 64);
  shrink_ = std::max((shape.rows - 1) / most.rows, (shape.cols - 1) / most.cols) + 1;
  zoom_ =
      std::clamp(std::min(wanted.rows / shape.rows, wanted.cols / shape.cols), 1, greatest_zoom);
  // Wires need room for their hops and names, so their picture may be larger than a screen.
  constexpr int wire_zoom = 13;
  constexpr int most_wire_pixels = 4200;
  if (const int zoom = std::min(wire_zoom, most_wire_pixels / std::max(shape.rows, shape.cols));
      scene.wiring && shrink_ == 1)
    zoom_ = std::max(zoom_, zoom);
  if (zoom_ >= least_hexagon_zoom) hexagons_ = hexagons_of(scene);
}

Sheet CellPlan::lay_out(const GridScene& scene) {
  Sheet sheet = hexagons_ ? hexagon_sheet(scene) : square_sheet(scene, view_, shrink_, zoom_);
  plot_ = sheet.plot();
  return sheet;
}

Sheet CellPlan::hexagon_sheet(const GridScene& scene) const {
  const auto pixels = [this](double cells) { return static_cast<int>(std::ceil(cells * zoom_)); };
  const auto along = [&](std::string name, Span cells) {
    return std::pair(pixels(cells.last - cells.first + 1.5),
                     Axis{std::move(name), cells.first - 0.5, cells.last + 1.0, 1});
  };
  const auto across = [&](std::string name, Span lines) {
    constexpr double rim = hexagon_radius / Hexagons::line_pitch;
    return std::pair(pixels((lines.last - lines.first + 2 * rim) * Hexagons::line_pitch),
                     Axis{std::move(name), lines.first - rim, lines.last + rim, 1});
  };
  const auto [rows, cols] = view_;
  const bool in_rows = hexagons_->in_rows();
  const auto [width, x] = in_rows ? along("column", cols) : across("column", cols);
  const auto [height, y] = in_rows ? across("row", rows) : along("row", rows);
  return {caption_of(scene), {height, width}, x, y};
}

Spot CellPlan::spot_of(Cell cell) const {
  cell = Cell{} + (cell - view_.corner());
  Spot place{cell.col + 0.5, cell.row + 0.5};
  if (hexagons_) {
    const double shift = hexagons_->is_shifted(cell) ? 0.5 : 0;
    place = hexagons_->in_rows()
                ? Spot{place.x + shift, hexagon_radius + cell.row * Hexagons::line_pitch}
                : Spot{hexagon_radius + cell.col * Hexagons::line_pitch, place.y + shift};
  }
  return {plot_.x + place.x * pixels_a_cell(), plot_.y + place.y * pixels_a_cell()};
}

Spot CellPlan::spot_at(Vertex place) const {
  return {plot_.x + (place.col - view_.cols.first + 0.5) * pixels_a_cell(),
          plot_.y + (place.row - view_.rows.first + 0.5) * pixels_a_cell()};
}

Spot CellPlan::spot_of(Spot in_blocks) const {
  if (hexagons_)
    return spot_of(view_.corner() +
                   Offset{static_cast<int>(in_blocks.y), static_cast<int>(in_blocks.x)});
  return {plot_.x + in_blocks.x * zoom_, plot_.y + in_blocks.y * zoom_};
}

void CellPlan::draw(Sheet& sheet, Image terrain) const {
  if (hexagons_) {
    draw_hexagons(sheet, terrain);
    return;
  }
  if (zoom_ >= 10) draw_cell_lines(sheet);
  sheet.add(Raster{plot_.x, plot_.y, zoom_, std::move(terrain)});
}

void CellPlan::draw_cell_lines(Sheet& sheet) const {
  const auto [x, y, width, height] = plot_;
  std::vector<Tile> lines;
  for (int at = zoom_; at < width; at += zoom_) lines.push_back({x + at, y, 1, height});
  for (int at = zoom_; at < height; at += zoom_) lines.push_back({x, y + at, width, 1});
  sheet.add(Tiles{std::move(lines), Ink::grid_line});
}

/// Each hexagon is a little smaller than one of the lines' colour that lies under it.
void CellPlan::draw_hexagons(Sheet& sheet, const Image& terrain) const {
  const auto outline = [this](double width) {
    const double side = width * hexagon_radius;
    std::vector<Spot> corners{{0, -side}, {width / 2, -side / 2}, {width / 2, side / 2},
                              {0, side},  {-width / 2, side / 2}, {-width / 2, -side / 2}};
    for (Spot& corner : corners) corner = hexagons_->in_rows() ? corner : Spot{corner.y, corner.x};
    return corners;
  };
  std::vector<Spot> all;
  std::array<std::vector<Spot>, ink_count> by_ink;
  for (int row = 0; row < terrain.shape().rows; ++row) {
    for (int col = 0; col < terrain.shape().cols; ++col) {
      all.push_back(spot_of(view_.corner() + Offset{row, col}));
      by_ink.at(number_of(terrain[{row, col}])).push_back(all.back());
    }
  }
  const double gap = zoom_ >= 10 ? 1.5 : 0;
  if (gap > 0) sheet.add(Patches{outline(zoom_ + gap), std::move(all), Ink::grid_line});
  for (int ink = 0; ink < ink_count; ++ink) {
    if (!by_ink.at(ink).empty())
      sheet.add(Patches{outline(zoom_ - gap), std::move(by_ink.at(ink)), Ink::paper + ink});
  }
}

}  // namespace gridroute::picture
