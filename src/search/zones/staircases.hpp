// Four-move paths in which a diagonal leg stands for a staircase that begins with a change of row.
#pragma once

#include "grid/path.hpp"
#include "index/zones/obstacles.hpp"

namespace gridroute::search {

/// A shortest path with its staircases and jogs replaced by elbows where those are free.
Path straightened(const Obstacles& obstacles, const Path& path);

/// The same cells with a waypoint at every stair, and so no diagonal leg.
Path with_every_stair(const Path& path);

}  // namespace gridroute::search
