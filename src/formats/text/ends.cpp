#include "formats/text/ends.hpp"

#include <array>
#include <cmath>

#include "base/message.hpp"
#include "formats/text/text.hpp"
#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {
namespace {

bool is_on_map(const Grid& grid, Position position) {
  if (!grid.frame()) return false;
  const auto [row, col] = grid.data().placement().centre_at(position);
  return row >= 0 && row < grid.shape().rows && col >= 0 && col < grid.shape().cols;
}

[[noreturn]] void reject_end(const Grid& grid, WrittenEnd end, std::string_view role) {
  const std::string name = concat("the ", role, ' ', end.first, ',', end.second);
  if (std::abs(end.first) > max_side || std::abs(end.second) > max_side) {
    reject(name, " is outside the grid: no row or column is past ", max_side);
  }
  reject(name, " is no cell: ROW,COL are whole numbers; ",
         grid.frame() ? "give --world for X,Y in the map's own units"
                      : "X,Y needs --world, and a map with an origin and a resolution");
}

}  // namespace

Cell cell_of(const Grid& grid, WrittenEnd end, Units units, std::string_view role) {
  const Position position{end.first, end.second};
  if (units == Units::world) return grid.cell_at(position);
  const auto is_index = [](double number) {
    return std::abs(number) <= max_side && static_cast<int>(number) == number;
  };
  if (!is_index(end.first) || !is_index(end.second)) reject_end(grid, end, role);
  const Cell cell{static_cast<int>(end.first), static_cast<int>(end.second)};
  try {
    check_inside(grid.shape(), cell, role);
  } catch (const InputError& error) {
    reject(error.what(), is_on_map(grid, position) ? "; as X,Y with --world it is inside" : "");
  }
  return cell;
}

Heading parse_heading(std::string_view text) {
  using Names = std::array<std::string_view, all_headings.size()>;
  constexpr Names letters{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  constexpr Names words{"north", "northeast", "east", "southeast",
                        "south", "southwest", "west", "northwest"};
  std::string name = lowered(text);
  std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
  for (const Heading heading : all_headings) {
    if (name == letters[number_of(heading)] || name == words[number_of(heading)]) return heading;
  }
  reject(quote(text), " is no heading; write N, E, S or W, or with 8 moves NE, SE, SW or NW");
}

}  // namespace gridroute
