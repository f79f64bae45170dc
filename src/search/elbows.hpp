// Routes of at most one bend, and the tidying of longer routes with them.
#pragma once

#include "grid/bit_grid.hpp"
#include "gridroute/rule.hpp"
#include "search/path.hpp"

namespace gridroute {

/// A four-move route between two free cells that is straight or has one bend; empty if neither is
/// free. It is the best under every order of cost and bends on a grid without costs.
Path find_elbow(const BitGrid& free, Cell start, Cell goal);

/// The same with eight moves: a diagonal leg and a straight one, in either order.
Path find_dogleg(const BitGrid& free, const Rule& rule, Cell start, Cell goal);

/// Replaces staircases in a shortest four-move route by elbows where those are free. The length
/// stays the same, and bends only go. Time: about the route's length times its logarithm.
Path tidied(const BitGrid& free, const Path& path);

}  // namespace gridroute
