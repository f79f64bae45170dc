// The terms that every kind of move shares.
#pragma once

#include <cstdint>

#include "base/layers.hpp"

namespace gridroute::grid {

/// Each kind of move numbers its own directions, from 0 to 30.
using Direction = std::uint8_t;
/// That of a step with none, such as a teleporter's. It is no bend, and nor is the step after it.
inline constexpr Direction no_direction = 31;

/// Whether a route bends between two steps.
constexpr bool is_bend(Direction before, Direction after) {
  return before != after && before != no_direction && after != no_direction;
}

/// The same as a count, where a route may turn straight `back`, as at a stop.
constexpr int bends_between(Direction before, Direction after, Direction back) {
  return int{is_bend(before, after)} << int{after == back};
}

/// Bit d stands for direction d.
using DirectionSet = std::uint32_t;
inline constexpr DirectionSet every_direction = ~DirectionSet{0};
constexpr DirectionSet set_of(Direction direction) { return DirectionSet{1} << direction; }

/// A step that leaves a node, and what it costs.
template <class Node>
struct Step {
  Node to;
  Direction direction;
  double cost;
};

/// Lower bounds on the rest of a route.
struct Estimate {
  double cost = 0;
  int bends = 0;
};

/// The steps from one waypoint to the next. They are all equally long.
struct Leg {
  Direction first;
  Direction last;
  int steps;
  int bends;
};

}  // namespace gridroute::grid
