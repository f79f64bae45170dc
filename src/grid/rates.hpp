// What a step costs for each unit of its length. Cells are given by `Shape::index_of`.
#pragma once

#include <cstdint>

#include "base/layers.hpp"
#include "grid/moves/direction.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::grid {

/// A search that goes `backwards` takes each step against the way that the route does, and pays
/// what the route would.
enum class Travel : std::uint8_t { forwards, backwards };

/// The `Rate` of a grid without costs.
struct UniformRate {
  static constexpr bool uniform = true;

  double operator()(Direction /*direction*/, std::int64_t /*from*/, std::int64_t /*to*/) const {
    return 1;
  }
  static double least() { return 1; }
};

/// The `Rate` of a grid with a cost for each cell.
template <class Cost, Charge charge>
struct CellRate {
  static constexpr bool uniform = false;

  double operator()(Direction /*direction*/, std::int64_t from, std::int64_t to) const {
    if constexpr (charge == Charge::entered) return costs[travel == Travel::forwards ? to : from];
    return (double{costs[from]} + costs[to]) / 2;
  }
  double least() const { return least_cost; }

  const Cost* costs;
  double least_cost;
  Travel travel;
};

}  // namespace gridroute::grid
