// The free cell nearest a blocked one, without a bitmap. The grid is carved into octagons by one
// obstacle after another, always the piece nearest the cell, until a piece's nearest cell is free.
// Time: K log K for K zones that are piled at random; more where many bars cross.
#pragma once

#include <optional>

#include "index/zones/obstacles.hpp"

namespace gridroute::explain {

/// Euclidean; of several, the first in row order. Nothing if no cell is free, or if `cell` lies so
/// deep in a mat of crossing bars that the search would take seconds.
std::optional<Cell> nearest_free_cell(const Obstacles& obstacles, Cell cell);

}  // namespace gridroute::explain
