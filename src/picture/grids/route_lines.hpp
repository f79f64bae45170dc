// The lines that stand for several routes, so that each can be followed.
#pragma once

#include <string_view>
#include <vector>

#include "picture/grids/cell_plan.hpp"

namespace gridroute::picture {

/// Past so many, routes are drawn thin and without a rim.
inline constexpr std::size_t most_bold_routes = 20;

struct RouteLine {
  /// Its place among the scene's routes.
  std::size_t route;
  /// It is in pieces if it crosses a joined edge.
  std::vector<std::vector<Spot>> pieces;
  double width;
  Ink ink;
};

/// One for each route that was found. Those that share a stretch are moved a little apart.
std::vector<RouteLine> route_lines(const GridScene& scene, const CellPlan& plan, Tile plot);

}  // namespace gridroute::picture
