// Where the cells of a scene lie in its plot, as squares or as hexagons.
#pragma once

#include <optional>

#include "grid/moves/hexagons.hpp"
#include "grid/window.hpp"
#include "gridroute/picture.hpp"
#include "picture/canvas/sheet.hpp"

namespace gridroute::picture {

/// The scene's hexagons, if its rule or its routes are for those.
std::optional<Hexagons> hexagons_of(const GridScene& scene);

class CellPlan {
 public:
  explicit CellPlan(const GridScene& scene);

  /// The cells that it shows.
  Window view() const { return view_; }
  /// A block is `shrink` cells a side and `zoom` pixels. One of the two is 1.
  int shrink() const { return shrink_; }
  int zoom() const { return zoom_; }
  double pixels_a_cell() const { return 1.0 * zoom_ / shrink_; }
  /// Hexagons that would be too small to tell are drawn as squares.
  const std::optional<Hexagons>& hexagons() const { return hexagons_; }

  /// Makes the sheet, on which the calls below then place things.
  Sheet lay_out(const GridScene& scene);

  /// The cell may lie off the grid.
  Spot spot_of(Cell cell) const;
  /// On squares.
  Spot spot_at(Vertex place) const;
  /// For a place that is given in blocks, from the plot's corner.
  Spot spot_of(Spot in_blocks) const;

  /// Draws an image with a pixel for each block, and the lines between cells.
  void draw(Sheet& sheet, Image terrain) const;

 private:
  /// In cells, from a centre to a corner.
  static constexpr double hexagon_radius = 2 * Hexagons::line_pitch / 3;

  Sheet hexagon_sheet(const GridScene& scene) const;
  void draw_hexagons(Sheet& sheet, const Image& terrain) const;
  void draw_cell_lines(Sheet& sheet) const;

  Window view_;
  int shrink_;
  int zoom_;
  std::optional<Hexagons> hexagons_;
  Tile plot_;
};

}  // namespace gridroute::picture
