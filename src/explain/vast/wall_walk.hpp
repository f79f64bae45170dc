// Walks round the edge of a free region with the left hand on the wall, a whole face at a jump, and
// notes where the hand passes from one obstacle to another.
// Time: a few rays for each corner of the edge, of which there are about as many as zones.
#pragma once

#include <span>
#include <vector>

#include "index/zones/obstacles.hpp"

namespace gridroute::explain {

/// Two obstacles that leave no way between them, and a cell of each, at most a king's move apart.
struct Touch {
  ObstacleId first;
  Cell first_cell;
  ObstacleId second;
  Cell second_cell;
};

/// The touches along the outer edge of the region of each of `cells`, which are free, and along the
/// islands met on the way there. Of two regions, the outer edge of one always shuts out the other.
std::vector<Touch> touches_round(const Obstacles& obstacles, std::span<const Cell> cells);

}  // namespace gridroute::explain
