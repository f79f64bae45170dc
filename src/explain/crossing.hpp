// Where a way is narrowest. A *tight* cell is one that the last step of a growing clearance blocks.
// The route that meets the fewest of them meets them only where it must, and it is found breadth
// first: level k holds the tight cells that k of them lead to, and all other ground is flooded at
// once, a strip at a time.  Memory: two bits a cell and the front.
#pragma once

#include <optional>

#include "grid/ends.hpp"
#include "index/regions.hpp"

namespace gridroute::explain {

/// The middle of that route's first stretch of tight cells, which are `open` and not `closed`;
/// nothing if it has none. `open` must join a start to a goal.
std::optional<Cell> narrowest_crossing(BitGrid open, const BitGrid& closed, Ends ends,
                                       Contact contact);

}  // namespace gridroute::explain
