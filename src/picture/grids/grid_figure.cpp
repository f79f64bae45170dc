// The picture of a grid: the terrain, then routes, ends, names and the legend.
#include <algorithm>
#include <cmath>

#include "base/layers.hpp"
#include "picture/canvas/sheet.hpp"
#include "picture/captions.hpp"
#include "picture/drawings.hpp"
#include "picture/grids/sketch.hpp"
#include "picture/grids/terrain.hpp"
#include "picture/grids/zone_marks.hpp"

namespace gridroute::picture {
namespace {

/// A block is `shrink` cells a side and `zoom` pixels. One of the two is 1.
struct Magnification {
  int shrink;
  int zoom;

  double pixels_a_cell() const { return 1.0 * zoom / shrink; }
};

Magnification magnification_for(Shape shape) {
  constexpr Shape most{1100, 1400};
  constexpr Shape wanted{840, most.cols};
  const int greatest_zoom = std::clamp(512 / std::max(shape.rows, shape.cols), 32, 64);
  return {
      std::max((shape.rows - 1) / most.rows, (shape.cols - 1) / most.cols) + 1,
      std::clamp(std::min(wanted.rows / shape.rows, wanted.cols / shape.cols), 1, greatest_zoom)};
}

Sheet sheet_for(const GridScene& scene, Magnification scale) {
  const Shape blocks = shrunk(scene.grid.shape(), scale.shrink);
  const Shape size{blocks.rows * scale.zoom, blocks.cols * scale.zoom};
  const Vertex far{1.0 * blocks.rows * scale.shrink - 0.5, 1.0 * blocks.cols * scale.shrink - 0.5};
  const std::optional<Frame>& frame = scene.grid.frame();
  if (scene.rule.units == Units::cells || !frame || frame->yaw != 0) {
    return {caption_of(scene), size, {"column", -0.5, far.col, 1}, {"row", -0.5, far.row, 1}};
  }
  const Placement placement = scene.grid.data().placement();
  const Position top_left = placement.position_of({-0.5, -0.5});
  const Position bottom_right = placement.position_of(far);
  const std::string unit = frame->unit.empty() ? "" : concat(" (", printable(frame->unit), ')');
  return {caption_of(scene),
          size,
          {'x' + unit, top_left.x, bottom_right.x},
          {'y' + unit, top_left.y, bottom_right.y}};
}

class GridPicture {
 public:
  explicit GridPicture(const GridScene& scene)
      : scene_(scene),
        scale_(magnification_for(scene.grid.shape())),
        sheet_(sheet_for(scene, scale_)) {
    for (const Route& route : scene.routes) {
      if (route) routes_.push_back(&route);
    }
  }

  Figure draw() && {
    Terrain terrain(scene_, scale_.shrink);
    const ZoneMarks zones(scene_, terrain);
    Tiles outlines = zones.outlines(terrain.image(), sheet_.plot(), scale_.zoom);
    write_legend(terrain);
    draw_cell_lines();
    sheet_.add(Raster{sheet_.plot().x, sheet_.plot().y, scale_.zoom, std::move(terrain).image()});
    sheet_.add(std::move(outlines));
    draw_routes();
    mark_ends();
    zones.write_names(sheet_, scale_.zoom);
    return std::move(sheet_).finish();
  }

 private:
  Spot spot_of(Cell cell) const {
    return {sheet_.plot().x + (cell.col + 0.5) * scale_.pixels_a_cell(),
            sheet_.plot().y + (cell.row + 0.5) * scale_.pixels_a_cell()};
  }

  void draw_cell_lines() {
    if (scale_.zoom < 10) return;
    const auto [x, y, width, height] = sheet_.plot();
    std::vector<Tile> lines;
    for (int at = scale_.zoom; at < width; at += scale_.zoom)
      lines.push_back({x + at, y, 1, height});
    for (int at = scale_.zoom; at < height; at += scale_.zoom)
      lines.push_back({x, y + at, width, 1});
    sheet_.add(Tiles{std::move(lines), Ink::grid_line});
  }

  /// The waypoints, without those that are less than a pixel from the last one kept.
  std::vector<Spot> line_of(const Route& route) const {
    std::vector<Spot> line{spot_of(route.waypoints.front())};
    for (const Cell cell : route.waypoints) {
      const Spot spot = spot_of(cell);
      if (std::abs(spot.x - line.back().x) + std::abs(spot.y - line.back().y) >= 1)
        line.push_back(spot);
    }
    return line;
  }

  bool crowded() const { return routes_.size() + scene_.starts.size() + scene_.goals.size() > 60; }

  void draw_routes() {
    const double width = routes_.size() > 20 ? 1.5 : std::clamp(scale_.zoom / 5.0, 3.0, 5.0);
    for (std::size_t i = 0; i < routes_.size(); ++i) {
      Stroke stroke{line_of(*routes_[i]), width, Ink::route + static_cast<int>(i % route_inks)};
      if (routes_.size() > 20) {
        sheet_.add(std::move(stroke));
      } else {
        sheet_.keep_clear(stroke.spots);
        sheet_.add_rimmed(std::move(stroke));
      }
    }
  }

  void mark_ends() {
    const int radius = crowded() ? 3 : std::clamp(scale_.zoom / 3, routes_.size() > 1 ? 5 : 7, 10);
    const auto mark = [&](Marker marker, Cell cell) { sheet_.mark(marker, spot_of(cell), radius); };
    for (const Cell goal : scene_.goals) mark(Marker::goal, goal);
    for (const Route* route : routes_) {
      mark(route->status == Status::partial ? Marker::nearest_free : Marker::goal,
           route->waypoints.back());
      mark(Marker::start, route->waypoints.front());
    }
    for (const Cell start : scene_.starts) mark(Marker::start, start);
    if (!scene_.explanation) return;
    if (const auto cell = scene_.explanation->pinch) mark(Marker::pinch, *cell);
    if (const auto cell = scene_.explanation->nearest_free) mark(Marker::nearest_free, *cell);
  }

  void write_result_keys() {
    const auto any_route = [&](Status status) {
      return std::ranges::any_of(routes_,
                                 [&](const Route* route) { return route->status == status; });
    };
    if (!routes_.empty()) sheet_.key_line(Ink::route, routes_.size() > 1 ? "routes" : "route");
    if (!routes_.empty() || !scene_.starts.empty()) sheet_.key_marker(Marker::start, "start");
    if (any_route(Status::found) || !scene_.goals.empty()) sheet_.key_marker(Marker::goal, "goal");
    if (any_route(Status::partial)) {
      sheet_.key_marker(Marker::nearest_free, "nearest reachable cell");
    } else if (scene_.explanation && scene_.explanation->nearest_free) {
      sheet_.key_marker(Marker::nearest_free, "nearest free cell");
    }
    if (scene_.explanation && scene_.explanation->pinch) sheet_.key_marker(Marker::pinch, "pinch");
  }

  void write_legend(const Terrain& terrain) {
    write_result_keys();
    for (const auto& [ink, name] : area_names) {
      if (terrain.shows(ink)) sheet_.key_area(ink, name);
    }
    if (terrain.shows(Ink::paper)) sheet_.key_area(Ink::paper, "not reached");
    if (const auto& ramp = terrain.ramp())
      sheet_.key_ramp(ramp->first, ramp->name(), ramp->low, ramp->high);
    if (const auto& frame = scene_.grid.frame()) {
      sheet_.key_scale(scale_.pixels_a_cell() / frame->resolution,
                       frame->unit.empty() ? "map units" : printable(frame->unit));
    }
  }

  const GridScene& scene_;
  Magnification scale_;
  Sheet sheet_;
  std::vector<const Route*> routes_;
};

}  // namespace

Figure figure_of(const GridScene& scene) { return GridPicture(scene).draw(); }

}  // namespace gridroute::picture
