// The lines that stand for several routes, so that each can be followed.
#pragma once

#include <vector>

#include "picture/canvas/coverage.hpp"
#include "picture/grids/cell_plan.hpp"

namespace gridroute::picture {

/// Past so many, routes are drawn thin and without a rim.
inline constexpr std::size_t most_bold_routes = 20;

struct RouteLine {
  template <class Visit>
  void cover(Coverage& coverage, Visit visit) const {
    for (const std::vector<Spot>& piece : pieces) coverage.along(piece, visit);
  }

  /// Its place among the scene's routes.
  std::size_t route;
  /// It is in pieces if it crosses a joined edge.
  std::vector<std::vector<Spot>> pieces;
  double width = 0;
  Ink ink = Ink::route;
};

/// The inks go by turns, but lines that cross or run side by side differ as far as they can.
void choose_inks(std::vector<RouteLine>& lines, const CellPlan& plan, Tile plot);

/// One for each route that was found. Those that share a stretch are moved a little apart.
std::vector<RouteLine> route_lines(const GridScene& scene, const CellPlan& plan, Tile plot);

}  // namespace gridroute::picture
