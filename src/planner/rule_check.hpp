#pragma once

#include <string_view>

#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// What a rule needs on this grid. Throws `InputError` if it makes no sense there.
Needs checked_needs(const IndexedGrid& grid, const Rule& rule);

/// For an enumeration that holds none of its values.
[[noreturn]] void reject_unknown_value(OptionName option);

/// Rejects a heading that the rule's moves do not have.
void check_headings(const Rule& rule, Headings headings);

/// Rejects a bad price for a bend or a crossing. `what` is what the message calls it.
void check_price(const GridModel& grid, Units units, double price, OptionName option,
                 std::string_view what);

}  // namespace gridroute::planner
