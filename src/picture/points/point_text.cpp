// Draws points in characters, for a terminal.
#include <algorithm>
#include <cmath>

#include "picture/canvas/text_page.hpp"
#include "picture/drawings.hpp"
#include "picture/points/chart.hpp"

namespace gridroute::picture {
namespace {

/// A character is about twice as tall as it is wide. Few points get a small page.
Shape page_shape_for(const PointScene& scene, const Chart& chart, const TextOptions& options) {
  const double most_rows = scene.points.size() > 100 ? 30 : 16;
  const double cols = std::min(1.0 * usable_width(options), 2 * most_rows * chart.aspect());
  const auto whole = [](double count) { return std::max(static_cast<int>(std::lround(count)), 1); };
  return {whole(cols / chart.aspect() / 2), whole(cols)};
}

}  // namespace

std::string text_of(const PointScene& scene, const TextOptions& options) {
  const Chart chart(scene);
  const Shape shape = page_shape_for(scene, chart, options);
  TextPage page(shape, {" "});
  const auto mark = [&](Point point, Symbol symbol) {
    if (const auto spot = chart.spot_of(point))
      page[{part_at(spot->y, shape.rows), part_at(spot->x, shape.cols)}] = symbol;
  };
  for (std::size_t i = 0; i < scene.points.size(); ++i)
    mark(scene.points.at(i), {".", "2", "point"});
  constexpr std::string_view digits = "0123456789";
  const std::vector<Stop>& stops = scene.trip.stops;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    mark(stops[i].position, {digits.substr(i % digits.size(), 1), route_colour});
  }
  if (scene.gap) {
    for (const Stop& end : {scene.gap->from, scene.gap->to}) {
      mark(end.position, {"!", alert_colour, "the gap that sets the least reach"});
    }
  }
  for (const Stop& goal : chart.goals()) mark(goal.position, goal_symbol);
  for (const Stop& start : chart.starts()) mark(start.position, start_symbol);
  return stops.size() > 2 ? page.text(options, {"0-9 the last digit of a stop's number"})
                          : page.text(options);
}

}  // namespace gridroute::picture
