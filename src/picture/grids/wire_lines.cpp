#include "picture/grids/wire_lines.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "picture/grids/arrows.hpp"

namespace gridroute::picture {
namespace {

constexpr int least_hop_zoom = 6;

/// The cells through which a wire runs along a column, sorted.
std::vector<Cell> cells_to_hop(const GridScene& scene) {
  std::vector<Cell> cells;
  for (const Route& route : scene.routes) {
    for (std::size_t i = 1; i < route.waypoints.size(); ++i) {
      const auto [top, bottom] = std::minmax(route.waypoints[i - 1], route.waypoints[i]);
      for (int row = top.row + 1; row < bottom.row; ++row) cells.push_back({row, top.col});
    }
  }
  std::ranges::sort(cells);
  return cells;
}

/// A half circle over `centre`, for a line that comes from the left if `side` is 1.
void add_hop(std::vector<Spot>& line, Spot centre, double radius, int side) {
  constexpr int pieces = 6;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double angle = std::numbers::pi * piece / pieces;
    line.push_back(
        {centre.x - side * radius * std::cos(angle), centre.y - radius * std::sin(angle)});
  }
}

std::vector<Spot> line_with_hops(const std::vector<Cell>& waypoints, const std::vector<Cell>& hops,
                                 const CellPlan& plan) {
  const double radius = std::min(0.42 * plan.zoom(), 9.0);
  std::vector<Spot> line{plan.spot_of(waypoints.front())};
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    const auto [left, right] = std::minmax(waypoints[i - 1], waypoints[i]);
    if (left.row == right.row) {
      std::vector<Cell> met(std::ranges::lower_bound(hops, left),
                            std::ranges::upper_bound(hops, right));
      const int side = waypoints[i] == right ? 1 : -1;
      if (side < 0) std::ranges::reverse(met);
      for (const Cell cell : met) add_hop(line, plan.spot_of(cell), radius, side);
    }
    line.push_back(plan.spot_of(waypoints[i]));
  }
  return line;
}

}  // namespace

std::vector<RouteLine> wire_lines(const GridScene& scene, const CellPlan& plan, Tile plot) {
  const std::vector<Cell> hops =
      plan.zoom() >= least_hop_zoom ? cells_to_hop(scene) : std::vector<Cell>();
  const double width = std::clamp(plan.zoom() / 6.0, 1.5, 4.0);
  std::vector<RouteLine> lines;
  for (std::size_t i = 0; i < scene.routes.size(); ++i) {
    if (!scene.routes[i]) continue;
    lines.push_back({i, {line_with_hops(scene.routes[i].waypoints, hops, plan)}, width});
  }
  choose_inks(lines, plan, plot);
  return lines;
}

std::vector<RouteLine> missing_lines(const GridScene& scene, const CellPlan& plan) {
  std::vector<RouteLine> lines;
  for (std::size_t i = 0; scene.wiring && i < scene.wiring->wires.size(); ++i) {
    const Wire& wire = scene.wiring->wires[i];
    if (wire.route) continue;
    lines.push_back(
        {i, {{plan.spot_of(wire.net.start), plan.spot_of(wire.net.goal)}}, 1.5, Ink::alert});
  }
  return lines;
}

void draw_dashed(Sheet& sheet, const RouteLine& line) {
  constexpr double period = 10;
  const Spot from = line.pieces.front().front();
  const Spot to = line.pieces.front().back();
  const int dashes = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / period) + 1;
  for (int dash = 0; dash < dashes; ++dash) {
    sheet.add(Stroke{
        {between(from, to, (dash + 0.25) / dashes), between(from, to, (dash + 0.75) / dashes)},
        line.width,
        line.ink});
  }
}

}  // namespace gridroute::picture
