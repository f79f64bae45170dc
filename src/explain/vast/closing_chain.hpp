// The zones that close the way, without a bitmap. A walk round the ends' regions finds a chain of
// them. The chain is then pruned on a fence of its zones alone, with every touch between them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "grid/path.hpp"
#include "index/zones/obstacles.hpp"

namespace gridroute::explain {

/// A longer chain is not pruned, as that takes time for each pair of its zones.
inline constexpr std::size_t longest_pruned_chain = 1000;

/// Zones, in order, that by themselves leave no four-move route, and each of which is needed for
/// that; nothing if there is a route. The ends may be blocked.
std::optional<std::vector<std::size_t>> closing_chain(const Obstacles& obstacles, Ends ends);

}  // namespace gridroute::explain
