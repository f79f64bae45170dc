// What stands behind a public `RouteTree`.
#pragma once

#include <map>

#include "grid/moves/lattice.hpp"
#include "gridroute/grid.hpp"
#include "search/fields/step_tree.hpp"

namespace gridroute {

struct RouteTree::Data : search::StepTree {
  Grid grid;
  /// Without its greatest cost, which the initial costs count towards.
  Rule rule;
  grid::Lattice lattice;
  grid::Travel travel;
  /// Of each end in the list that was given.
  std::map<Cell, std::size_t> places;
};

}  // namespace gridroute
