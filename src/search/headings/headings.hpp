// A heading matters only near the end that has it, unless bends count. So these settle it there, by
// `Leads`, and leave the rest of the grid to searches that keep one label a cell.
#pragma once

#include <cstdint>
#include <optional>

#include "index/indexed_grid.hpp"
#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs leads_support = bitmap_needs + any_ends + heading_needs + square_move_needs +
                                       Needs{Need::costs, Need::least_cost};

/// The cheapest route that obeys the rule's headings, by one search of `find` or a few. Gives
/// nothing if the ends are very near each other, or a route must go far to turn round.
std::optional<Path> path_by_leads(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                  const FindPath& find);

inline constexpr Needs verdict_supports = leads_support + bend_needs + Needs{Need::end_costs};

/// What the surroundings of the ends say of a rule's headings.
enum class HeadingVerdict : std::uint8_t {
  /// No route obeys them.
  hopeless,
  /// If any route joins the ends, then so does one that obeys them.
  harmless,
  unsettled,
};

HeadingVerdict judge_headings(const BitGrid& free, const Rule& rule, Ends ends);

}  // namespace gridroute::search
