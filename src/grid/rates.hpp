// What a step costs for each unit of its length. Cells are given by `Shape::index_of`.
#pragma once

#include <cstdint>

#include "base/layers.hpp"
#include "grid/moves/direction.hpp"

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

/// The `Rate` of a grid with a cost for each cell, where a step pays that of the cell that it
/// enters.
template <class Cost>
struct EnteredRate {
  static constexpr bool uniform = false;

  double operator()(Direction /*direction*/, std::int64_t /*from*/, std::int64_t to) const {
    return costs[to];
  }
  double least() const { return least_cost; }

  const Cost* costs;
  double least_cost;
};

/// The same where it pays a share of the cost of the cell that it leaves, and the rest of the
/// other's.
template <class Cost>
struct SharedRate {
  static constexpr bool uniform = false;

  double operator()(Direction /*direction*/, std::int64_t from, std::int64_t to) const {
    return left_share * costs[from] + entered_share * costs[to];
  }
  double least() const { return least_cost; }

  const Cost* costs;
  double least_cost;
  double left_share;
  double entered_share = 1 - left_share;
};

}  // namespace gridroute::grid
