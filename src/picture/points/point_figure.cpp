// The picture of points: the points, then the trip or the gap, ends, names and the legend.
#include <algorithm>
#include <cmath>

#include "base/layers.hpp"
#include "picture/canvas/sheet.hpp"
#include "picture/captions.hpp"
#include "picture/drawings.hpp"
#include "picture/grids/sketch.hpp"
#include "picture/points/chart.hpp"

namespace gridroute::picture {
namespace {

/// Past these counts, points become pixels and stops lose their marks.
constexpr std::size_t most_round_points = 5000;
constexpr std::size_t most_marked_stops = 150;

Sheet sheet_for(const PointScene& scene, const Chart& chart) {
  const Shape most = scene.points.size() > 100 ? Shape{760, 1100} : Shape{480, 720};
  const double width = std::min(1.0 * most.cols, most.rows * chart.aspect());
  const auto even = [](double pixels) { return 2 * std::max(static_cast<int>(pixels / 2), 8); };
  const Shape size{even(width / chart.aspect()), even(width)};
  const auto [left, right, bottom, top] = chart.extent();
  if (scene.points.space() == Space::globe) {
    return {caption_of(scene), size, {"longitude", left, right, 0, 360}, {"latitude", top, bottom}};
  }
  return {caption_of(scene), size, {"x", left, right}, {"y", top, bottom}};
}

class PointPicture {
 public:
  explicit PointPicture(const PointScene& scene)
      : scene_(scene), chart_(scene), sheet_(sheet_for(scene, chart_)) {}

  Figure draw() && {
    draw_points();
    draw_trip();
    draw_gap();
    mark_ends();
    write_names();
    return std::move(sheet_).finish();
  }

 private:
  Spot on_sheet(Spot share) const {
    const auto [x, y, width, height] = sheet_.plot();
    return {x + share.x * width, y + share.y * height};
  }

  void draw_lines(std::vector<std::vector<Spot>> lines, double width, Ink ink) {
    for (std::vector<Spot>& line : lines) {
      for (Spot& spot : line) spot = on_sheet(spot);
      sheet_.keep_clear(line);
      sheet_.add(Stroke{std::move(line), width, ink});
    }
  }

  void mark(Marker marker, const Stop& stop, int radius) {
    if (const auto spot = chart_.spot_of(stop.position))
      sheet_.mark(marker, on_sheet(*spot), radius);
  }

  void draw_points() {
    std::vector<Spot> spots;
    for (std::size_t i = 0; i < scene_.points.size(); ++i) {
      if (const auto spot = chart_.spot_of(scene_.points.at(i))) spots.push_back(*spot);
    }
    if (spots.size() <= most_round_points) {
      const double width = spots.size() > 300 ? 3.5 : 6;
      for (const Spot spot : spots) sheet_.add(Stroke{{on_sheet(spot)}, width, Ink::point});
      return;
    }
    const Tile plot = sheet_.plot();
    const int zoom = spots.size() > 50'000 ? 1 : 2;
    Image image(shrunk(Shape{plot.height, plot.width}, zoom));
    for (const auto [x, y] : spots) {
      image[{part_at(y, image.shape().rows), part_at(x, image.shape().cols)}] = Ink::point;
    }
    sheet_.add(Raster{plot.x, plot.y, zoom, std::move(image)});
  }

  void draw_trip() {
    const std::vector<Stop>& stops = scene_.trip.stops;
    if (stops.empty()) return;
    std::vector<std::vector<Spot>> lines;
    for (std::size_t i = 1; i < stops.size(); ++i) {
      auto pieces = chart_.lines_of(stops[i - 1].position, stops[i].position);
      if (lines.empty()) lines.push_back({pieces[0][0]});
      lines.back().insert(lines.back().end(), pieces[0].begin() + 1, pieces[0].end());
      lines.insert(lines.end(), pieces.begin() + 1, pieces.end());
    }
    draw_lines(std::move(lines), 2.5, Ink::route);
    sheet_.key_line(Ink::route, "route");
    if (stops.size() <= 2 || stops.size() > most_marked_stops) return;
    for (const Stop& stop : stops) mark(Marker::stop, stop, 4);
    sheet_.key_marker(Marker::stop, "stop");
  }

  void draw_gap() {
    if (!scene_.gap) return;
    const auto& [reach, from, to] = *scene_.gap;
    draw_lines(chart_.lines_of(from.position, to.position), 4, Ink::alert);
    mark(Marker::gap_end, from, 5);
    mark(Marker::gap_end, to, 5);
    sheet_.key_line(Ink::alert, "the gap that sets the least reach");
  }

  void mark_ends() {
    const std::vector<std::vector<Spot>> bounds = chart_.bound_lines();
    draw_lines(bounds, 1.5, Ink::goal);
    for (const Stop& goal : chart_.goals()) mark(Marker::goal, goal, 7);
    for (const Stop& start : chart_.starts()) mark(Marker::start, start, 7);
    if (!chart_.starts().empty()) sheet_.key_marker(Marker::start, "start");
    if (!chart_.goals().empty()) sheet_.key_marker(Marker::goal, "goal");
    if (!bounds.empty()) sheet_.key_line(Ink::goal, "the goal's bound");
  }

  /// The ends go first, while there is room.
  void write_names() {
    const std::span<const std::string> ids = scene_.points.ids();
    std::vector<Stop> stops = chart_.starts();
    const auto add = [&](const std::vector<Stop>& more) {
      stops.insert(stops.end(), more.begin(), more.end());
    };
    add(chart_.goals());
    if (scene_.gap) add({scene_.gap->from, scene_.gap->to});
    if (scene_.trip.stops.size() <= 40) add(scene_.trip.stops);
    std::vector<bool> named(ids.size());
    for (const auto& [index, position, leg] : stops) {
      const std::optional<Spot> spot = chart_.spot_of(position);
      if (!spot || !index || *index >= ids.size() || named[*index]) continue;
      named[*index] = true;
      sheet_.label(on_sheet(*spot), ids[*index], concat("point ", *index));
    }
  }

  const PointScene& scene_;
  Chart chart_;
  Sheet sheet_;
};

}  // namespace

Figure figure_of(const PointScene& scene) { return PointPicture(scene).draw(); }

}  // namespace gridroute::picture
