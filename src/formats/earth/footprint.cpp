#include "formats/earth/footprint.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

/// Evenly over the map and its edges, with its middle in the middle.
std::vector<Position> samples_of(const Grid& grid) {
  constexpr int gaps = 40;
  const Placement placement = grid.data().placement();
  const auto along = [](int gap, int cells) { return 1.0 * cells * gap / gaps - 0.5; };
  std::vector<Position> samples;
  Window::whole({gaps + 1, gaps + 1}).for_each_cell([&](Cell place) {
    samples.push_back(placement.position_of(
        {along(place.row, grid.shape().rows), along(place.col, grid.shape().cols)}));
  });
  return samples;
}

/// The part of a ring whose `axis`, times `side`, is no more than that of `bound`.
Ring cut_at(const Ring& ring, double Vertex::* axis, double side, Vertex bound) {
  const auto excess = [&](Vertex vertex) { return side * (vertex.*axis - bound.*axis); };
  Ring kept;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vertex from = ring[i];
    const Vertex to = ring[(i + 1) % ring.size()];
    if (excess(from) <= 0) kept.push_back(from);
    if ((excess(from) <= 0) == (excess(to) <= 0)) continue;
    const double share = excess(from) / (excess(from) - excess(to));
    kept.push_back({std::lerp(from.row, to.row, share), std::lerp(from.col, to.col, share)});
  }
  return kept;
}

}  // namespace

Footprint::Footprint(const Grid& grid, const Crs& crs) {
  // Between two systems in degrees there is no tear.
  if (grid.frame()->is_in_degrees() && crs.ellipsoid) return;
  std::vector<Position> samples = samples_of(grid);
  reproject(samples, *grid.frame()->crs, crs);
  if (std::ranges::any_of(samples, [](Position at) { return !std::isfinite(at.x); })) return;
  const double middle = samples[samples.size() / 2].x;
  for (Position& sample : samples) {
    if (crs.ellipsoid) sample.x = middle + std::remainder(sample.x - middle, 360);
  }
  const auto [west, east] = std::ranges::minmax(samples, {}, &Position::x);
  const auto [south, north] = std::ranges::minmax(samples, {}, &Position::y);
  constexpr double margin = 0.05;
  low_ = {std::lerp(west.x, east.x, -margin), std::lerp(south.y, north.y, -margin)};
  high_ = {std::lerp(east.x, west.x, -margin), std::lerp(north.y, south.y, -margin)};
  if (crs.ellipsoid) settle_in_degrees(middle, grid, crs);
}

void Footprint::settle_in_degrees(double middle, const Grid& grid, const Crs& crs) {
  // The far side of a map of the whole earth is where it is torn.
  constexpr double farthest = 180 - 1e-7;
  low_.row = std::max(low_.row, middle - farthest);
  high_.row = std::min(high_.row, middle + farthest);
  turns_ = {0, -360, 360};
  std::array poles{Position{0, -90}, Position{0, 90}};
  reproject(poles, crs, *grid.frame()->crs);
  const auto is_on_map = [&](Position position) {
    const auto [row, col] = grid.data().placement().place_of(position);
    return row > 0 && row < grid.shape().rows - 1 && col > 0 && col < grid.shape().cols - 1;
  };
  if (std::ranges::none_of(poles, is_on_map)) return;
  low_ = {-HUGE_VAL, is_on_map(poles[0]) ? -HUGE_VAL : low_.col};
  high_ = {HUGE_VAL, is_on_map(poles[1]) ? HUGE_VAL : high_.col};
  turns_ = {0};
}

Ring Footprint::clipped(Ring ring, double turn) const {
  for (Vertex& vertex : ring) vertex.row += turn;
  for (double Vertex::* const axis : {&Vertex::row, &Vertex::col})
    ring = cut_at(cut_at(ring, axis, -1, low_), axis, 1, high_);
  return ring;
}

std::vector<Polygon> Footprint::clip(const std::vector<Polygon>& polygons) const {
  std::vector<Polygon> parts;
  for (const Polygon& polygon : polygons) {
    for (const double turn : turns_) {
      Polygon part{clipped(polygon.outline, turn)};
      if (part.outline.empty()) continue;
      for (const Ring& hole : polygon.holes) part.holes.push_back(clipped(hole, turn));
      std::erase_if(part.holes, [](const Ring& hole) { return hole.empty(); });
      parts.push_back(std::move(part));
    }
  }
  return parts;
}

}  // namespace gridroute::formats
