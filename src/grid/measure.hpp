// The figures of a path under a cost model. Every search's result is measured here, so a route's
// figures do not depend on which search found it.
#pragma once

#include <array>
#include <cstdint>

#include "grid/cost_model.hpp"
#include "grid/path.hpp"

namespace gridroute::grid {

/// In cells, and without the price of the bends.
struct Measures {
  double cost = 0;
  double length = 0;
  std::int64_t steps = 0;
  std::int64_t bends = 0;
};

/// Steps of each length are summed apart, so that equal routes get equal figures.
template <class MovesType, class RateType>
Measures measure(const CostModel<MovesType, RateType>& model, Shape shape, const Path& path) {
  const MovesType& moves = model.moves;
  std::array<std::int64_t, MovesType::lengths> steps{};
  std::array<double, MovesType::lengths> rates{};
  Measures measures;
  Direction came = no_direction;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Leg leg = moves.leg_between(path[i - 1], path[i]);
    const int length = moves.length_class(leg.first);
    steps[length] += leg.steps;
    measures.bends += leg.bends + int{is_bend(came, leg.first)};
    came = leg.last;
    if constexpr (!RateType::uniform) {
      Cell from = path[i - 1];
      for (int step = 0; step < leg.steps; ++step) {
        const Cell to = moves.after(from, leg.first);
        rates[length] += model.rate(leg.first, shape.index_of(from), shape.index_of(to));
        from = to;
      }
    }
  }
  for (int length = 0; length < MovesType::lengths; ++length) {
    measures.steps += steps[length];
    measures.length += static_cast<double>(steps[length]) * moves.length_of_class(length);
    measures.cost += rates[length] * moves.length_of_class(length);
  }
  if constexpr (RateType::uniform) measures.cost = measures.length;
  return measures;
}

}  // namespace gridroute::grid
