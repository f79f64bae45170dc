// A batch whose map changes between its queries.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "gridroute/query_file.hpp"
#include "options/timeout_option.hpp"

namespace gridroute::cli {

/// Gets the grid as it is for some queries, and the place of the first of those.
using TakeRound =
    std::function<void(const Grid& grid, std::span<const Query> queries, std::size_t first)>;

/// Gives the grid as the last paste leaves it. A batch without pastes is one round.
Grid for_each_round(const Grid& grid, const Batch& batch, const Rule& rule, TimeoutOption& timeout,
                    const TakeRound& take);

}  // namespace gridroute::cli
