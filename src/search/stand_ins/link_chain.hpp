// Shortest route on a grid with a few links and no costs. A route is a chain of links with plain
// legs between them. Each leg is at first taken to be as short as across open ground. The best
// chain is found on those terms, and its legs are then searched for; that repeats until a chain's
// legs are all known (LazySP: Dellin and Srinivasa, 2016). Memory: a bit a cell, 8 bytes for each
// pair of links that it weighs, and the legs that it has found.
#pragma once

#include <cstdint>
#include <optional>

#include "base/effort.hpp"
#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs link_chain_supports =
    bitmap_needs + any_ends + square_move_needs + Needs{Need::least_cost, Need::wrap, Need::links};

/// Gives nothing if the effort runs out, which `find` spends too, or if the legs wind too much.
std::optional<Course> course_by_link_chain(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                           const FindCourse& find, Effort& effort);

}  // namespace gridroute::search
