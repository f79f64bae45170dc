// Shortest route on a grid with joined edges and no costs, by the searches for a plane. They look
// on the grid as it lies if the ends are near each other, or else on copies of it laid side by
// side. The route stands if none that leaves that plane could be shorter. Memory: a bit a cell of
// each copy, and what the searches take there.
#pragma once

#include <optional>

#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs unrolling_supports =
    bitmap_needs + square_move_needs + Needs{Need::least_cost, Need::several_ends, Need::wrap};

/// Gives nothing if it cannot tell.
std::optional<Course> course_by_unrolling(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                          const FindCourse& find);

}  // namespace gridroute::search
