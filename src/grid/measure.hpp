// The figures of a course under a cost model. Every search's result is measured here, so a route's
// figures do not depend on which search found it.
#pragma once

#include <array>
#include <cstdint>

#include "grid/cost_model.hpp"
#include "grid/course.hpp"

namespace gridroute::grid {

/// In cells, and without the price of the bends and the links.
struct Measures {
  double cost = 0;
  double length = 0;
  std::int64_t steps = 0;
  std::int64_t bends = 0;
};

/// `came` is the direction before the first step. Steps of each length are summed apart, so that
/// equal routes get equal figures.
template <class MovesType, class RateType>
Measures measure(const CostModel<MovesType, RateType>& model, Shape shape, const Course& course,
                 Direction came = no_direction) {
  const MovesType& moves = model.moves;
  std::array<double, MovesType::lengths> steps{};
  std::array<double, MovesType::lengths> rates{};
  std::array<std::int64_t, MovesType::lengths> whole_steps{};
  Measures measures;
  course.for_each_leg(moves, [&](Cell from, Cell /*last*/, Leg leg) {
    measures.steps += leg.steps;
    measures.bends += leg.bends + bends_between(came, leg.first, moves.reverse(came));
    came = leg.last;
    if (leg.first == no_direction) return;
    const int length = moves.length_class(leg.first);
    if constexpr (RateType::uniform) {
      whole_steps[length] += leg.steps;
    } else {
      for (int step = 0; step < leg.steps; ++step) {
        const Cell to = moves.after(from, leg.first);
        steps[length] += moves.stretch(shape.index_of(from), leg.first);
        rates[length] += model.rate(leg.first, shape.index_of(from), shape.index_of(to));
        from = to;
      }
    }
  });
  for (int length = 0; length < MovesType::lengths; ++length) {
    const double count = steps[length] + static_cast<double>(whole_steps[length]);
    measures.length += count * moves.distance_of_class(length);
    measures.cost += (RateType::uniform ? count : rates[length]) * moves.length_of_class(length);
  }
  return measures;
}

}  // namespace gridroute::grid
