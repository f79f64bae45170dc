// What a step costs for each unit of its length. Cells are given by `Shape::index_of`.
#pragma once

#include <cstdint>
#include <variant>

#include "index/indexed_grid.hpp"

namespace gridroute {

/// On a grid without costs.
struct FlatTolls {
  static constexpr bool flat = true;

  double operator()(std::int64_t /*from*/, std::int64_t /*to*/) const { return 1; }
};

template <class Cost, Charge charge>
struct CellTolls {
  static constexpr bool flat = false;
  const Cost* costs;

  double operator()(std::int64_t from, std::int64_t to) const {
    if constexpr (charge == Charge::entered) return costs[to];
    return (double{costs[from]} + costs[to]) / 2;
  }
};

/// Calls `use` with the tolls of a grid.
template <class Use>
auto with_tolls(const IndexedGrid& grid, Charge charge, Use use) {
  if (!grid.costs) return use(FlatTolls{});
  return std::visit(
      [&]<class Cost>(const Buffer<Cost>& costs) {
        return charge == Charge::entered ? use(CellTolls<Cost, Charge::entered>{costs.data()})
                                         : use(CellTolls<Cost, Charge::mean>{costs.data()});
      },
      grid.costs->values());
}

}  // namespace gridroute
