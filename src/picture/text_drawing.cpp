// Draws in characters, for a terminal.
#include <algorithm>
#include <cmath>
#include <vector>

#include "grid/grid_data.hpp"
#include "grid/steps.hpp"
#include "gridroute/picture.hpp"
#include "points/geometry.hpp"

namespace gridroute {
namespace {

class Page {
 public:
  Page(Shape shape, std::string_view ground) : shape_(shape), glyphs_(shape.area(), ground) {}

  std::string_view& operator[](Cell cell) { return glyphs_[shape_.index_of(cell)]; }

  std::string text() const {
    std::string text;
    for (std::size_t i = 0; i < glyphs_.size(); ++i) {
      text += glyphs_[i];
      if ((i + 1) % shape_.cols == 0) text += '\n';
    }
    return text;
  }

 private:
  Shape shape_;
  std::vector<std::string_view> glyphs_;
};

}  // namespace

std::string draw_text(const Grid& grid, const Route& route, int width) {
  const auto [rows, cols] = grid.shape();
  const int scale = (std::max(rows, cols) - 1) / std::max(width, 1) + 1;
  const auto shrunk = [&](Cell cell) { return Cell{cell.row / scale, cell.col / scale}; };
  Page page({(rows - 1) / scale + 1, (cols - 1) / scale + 1}, ".");
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      const Cell cell{row, col};
      if (grid.blocked(cell)) page[shrunk(cell)] = grid.data().is_wall(cell) ? "#" : "x";
    }
  }
  for (const Cell cell : route.cells()) page[shrunk(cell)] = "o";
  if (route) {
    page[shrunk(route.waypoints.back())] = "G";
    page[shrunk(route.waypoints.front())] = "S";
  }
  return page.text();
}

std::string draw_text(const Points& points, const Trip& trip, int width) {
  std::vector<Point> all;
  all.reserve(points.size() + trip.stops.size());
  for (std::size_t i = 0; i < points.size(); ++i) all.push_back(points.at(i));
  for (const Stop& stop : trip.stops) all.push_back(stop.position);
  if (all.empty()) return {};
  auto box = Box<2>::around({all[0].x, all[0].y});
  for (const Point point : all) box.include(Vector<2>{point.x, point.y});
  // A character is about twice as tall as it is wide.
  const double side = std::max({box.high[0] - box.low[0], box.high[1] - box.low[1], 1e-300});
  const double scale = (std::clamp(width, 2, 41) - 1) / side;
  const auto cell_of = [&](Point point) {
    return Cell{static_cast<int>(std::lround((box.high[1] - point.y) * scale / 2)),
                static_cast<int>(std::lround((point.x - box.low[0]) * scale))};
  };
  const Cell corner = cell_of({box.high[0], box.low[1]});
  Page page({corner.row + 1, corner.col + 1}, " ");
  for (const Point point : all) page[cell_of(point)] = ".";
  for (const Stop& stop : trip.stops) page[cell_of(stop.position)] = "o";
  if (trip) {
    page[cell_of(trip.stops.back().position)] = "G";
    page[cell_of(trip.stops.front().position)] = "S";
  }
  return page.text();
}

std::string draw_text(const GridScene& scene, const TextOptions& options) {
  return draw_text(scene.grid, scene.routes.empty() ? Route{} : scene.routes[0], options.width);
}

std::string draw_text(const PointScene& scene, const TextOptions& options) {
  return draw_text(scene.points, scene.trip, options.width);
}

}  // namespace gridroute
