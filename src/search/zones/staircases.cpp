#include "search/zones/staircases.hpp"

#include <optional>

namespace gridroute::search {
namespace {

bool in_sight(const Obstacles& obstacles, Cell from, Cell to) {
  return from == to ||
         obstacles.shoot(from, heading_of(step_towards(from, to))).steps >= manhattan(from, to);
}

/// The corner of a free elbow from the end of `path`, if possible one that leaves without a bend.
std::optional<Cell> corner_in_sight(const Obstacles& obstacles, const Path& path, Cell to) {
  const Cell from = path.back();
  Cell corner{from.row, to.col};
  Cell other{to.row, from.col};
  if (path.size() >= 2 && path[path.size() - 2].col == from.col) std::swap(corner, other);
  for (const Cell tried : {corner, other}) {
    if (in_sight(obstacles, from, tried) && in_sight(obstacles, to, tried)) return tried;
  }
  return std::nullopt;
}

/// The last of the next few waypoints up to which the path never turns back.
std::size_t last_onward(const Path& path, std::size_t from) {
  constexpr std::size_t most_legs = 12;
  std::size_t to = from + 1;
  while (to + 1 < path.size() && to < from + most_legs &&
         manhattan(path[from], path[to + 1]) - manhattan(path[from], path[to]) ==
             manhattan(path[to], path[to + 1])) {
    ++to;
  }
  return to;
}

Path straightened_once(const Obstacles& obstacles, const Path& path) {
  Path straight{path.front()};
  Effort effort;
  for (std::size_t from = 0, to = 0; from + 1 < path.size(); from = to) {
    effort.spend(16 * Obstacles::work_of_a_ray);
    for (to = last_onward(path, from); true; --to) {
      const std::optional<Cell> corner = corner_in_sight(obstacles, straight, path[to]);
      if (corner) extend(straight, *corner);
      if (corner || to == from + 1) break;
    }
    extend(straight, path[to]);
  }
  return straight;
}

}  // namespace

// The second pass joins elbows of the first.
Path straightened(const Obstacles& obstacles, const Path& path) {
  return straightened_once(obstacles, straightened_once(obstacles, path));
}

Path with_every_stair(const Path& path) {
  Path stairs{path.front()};
  for (const Cell next : path) {
    const Offset step = step_towards(stairs.back(), next);
    while (is_diagonal(step) && stairs.back() != next) {
      extend(stairs, stairs.back() + Offset{step.rows, 0});
      extend(stairs, stairs.back() + Offset{0, step.cols});
    }
    extend(stairs, next);
  }
  return stairs;
}

}  // namespace gridroute::search
