#include "formats/vectors/wire_list.hpp"

#include <algorithm>
#include <array>

#include "formats/text/json.hpp"

namespace gridroute::formats {
namespace {

bool is_pair_of_numbers(const Json& point) {
  return point.is_array() && point.size() == 2 && point[0].is_number() && point[1].is_number();
}

/// Empty if the wire leaves the grid, which may have shrunk since.
std::vector<Cell> cells_of_waypoints(const Json& waypoints, const Grid& grid, Units units) try {
  std::vector<Cell> cells;
  for (const Json& point : waypoints)
    cells.push_back(grid.end_cell(point.get<std::array<double, 2>>(), units, "waypoint"));
  return cells;
} catch (const InputError& error) {
  if (error.diagnostic().code() != Code::outside_grid) throw;
  return {};
}

}  // namespace

std::vector<Wire> read_wire_list(const Source& source, const Grid& grid) {
  const Json document = parse_json(source);
  const auto list = document.find("wires");
  if (list == document.end() || !list->is_array())
    source.fail(Code::wrong_format, "this is not the JSON of a wiring, which has a list 'wires'");
  const auto world = document.find("world");
  const Units units = world != document.end() && *world == true ? Units::world : Units::cells;
  std::vector<Wire> wires;
  for (std::size_t i = 0; i < list->size(); ++i) {
    const Json& item = (*list)[i];
    const auto waypoints = item.find("waypoints");
    if (waypoints == item.end() || !waypoints->is_array() ||
        !std::ranges::all_of(*waypoints, is_pair_of_numbers))
      source.fail("wire ", i, " needs 'waypoints', a list of pairs of numbers");
    std::vector<Cell> cells =
        source.blame([&] { return cells_of_waypoints(*waypoints, grid, units); });
    if (cells.empty()) continue;
    wires.push_back({.net = {cells.front(), cells.back()},
                     .route = {.status = Status::found, .waypoints = std::move(cells)}});
  }
  return wires;
}

}  // namespace gridroute::formats
