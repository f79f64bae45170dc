// The ends of a route and their headings, as users write them in options and in files of queries.
#pragma once

#include <string_view>

#include "gridroute/grid.hpp"

namespace gridroute {

/// An end's two numbers: a row and a column, or in world units x and y.
struct WrittenEnd {
  double first = 0;
  double second = 0;
};

/// The cell of `grid` that `end` stands for. The error for any other end says what may have been
/// meant. `role` is what it calls the end, such as "start".
Cell cell_of(const Grid& grid, WrittenEnd end, Units units, std::string_view role);

/// Reads "NE" or "north-east", in any letter case.
Heading parse_heading(std::string_view text);

}  // namespace gridroute
