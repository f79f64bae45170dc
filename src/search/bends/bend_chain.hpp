// Fewest bends with four moves, from a start that faces some way or through stops. One `BendFlood`
// for each stretch gives its best route for each last heading, and those tell the next stretch what
// each first heading costs.
#pragma once

#include "search/bends/bend_flood.hpp"

namespace gridroute::search {

inline constexpr Needs bend_chain_supports =
    BendFlood::supports - any_ends + Needs{Need::facing, Need::stops};

Path path_by_bend_chain(BendFlood& flood, const Tiles& tiles, const Rule& rule, Ends ends);

}  // namespace gridroute::search
