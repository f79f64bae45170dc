// An escape matters only near the ends. So these settle it there, and leave the rest of the route
// to the searches that know only free cells.
#pragma once

#include <optional>

#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

/// The best route between the ends that are free, which no escape can beat. Gives nothing if there
/// is none.
std::optional<Course> course_without_escape(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                            const FindCourse& find);

/// It needs each region to be crossed from any cell to any other.
inline constexpr Needs fringes_support =
    bitmap_needs + any_ends + square_move_needs + Needs{Need::costs,       Need::sixteen_moves,
                                                        Need::slope_costs, Need::spacing,
                                                        Need::least_cost,  Need::escape};

/// Grows the `Fringe` of each side until it is known which regions take the least escape, and asks
/// for the cheapest way through those. Gives nothing if the two fringes meet before that.
std::optional<Course> course_by_fringes(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                        const FindCourse& find);

}  // namespace gridroute::search
