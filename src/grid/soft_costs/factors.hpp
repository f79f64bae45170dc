// Multiplies the costs of a grid. The products are in double precision.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <span>

#include "grid/grid_model.hpp"

namespace gridroute::grid {

/// A product that overflows must not pass for a wall.
inline double multiplied(double cost, double factor) {
  return cost < HUGE_VAL ? std::min(cost * factor, std::numeric_limits<double>::max()) : cost;
}

/// To be changed, as floats or doubles. If `costs` is null, each is 1.
template <class Cost>
Buffer<Cost> copy_of_costs(Shape shape, const Costs* costs);

std::shared_ptr<const Costs> penalized_costs(const GridModel& grid, std::span<const Zone> zones,
                                             double factor);
std::shared_ptr<const Costs> slowed_costs(const GridModel& grid, const SpeedMask& mask);

}  // namespace gridroute::grid
