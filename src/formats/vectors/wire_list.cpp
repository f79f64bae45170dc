#include "formats/vectors/wire_list.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "formats/text/json.hpp"

namespace gridroute::formats {
namespace {

bool is_pair_of_numbers(const Json& point) {
  return point.is_array() && point.size() == 2 && point[0].is_number() && point[1].is_number();
}

/// Empty if any is off the grid, which may have shrunk since.
std::vector<Cell> cells_among(const Json& points, const Grid& grid, Units units) try {
  if (!points.is_array() || !std::ranges::all_of(points, is_pair_of_numbers))
    reject(Code::malformed_file,
           "'waypoints' must be a list of pairs of numbers, and a port such a pair");
  std::vector<Cell> cells;
  for (const Json& point : points)
    cells.push_back(grid.end_cell(point.get<std::array<double, 2>>(), units, "waypoint"));
  return cells;
} catch (const InputError& error) {
  if (error.diagnostic().code() != Code::outside_grid) throw;
  return {};
}

std::optional<Wire> read_wire(const Json& item, const Grid& grid, Units units) {
  const auto member = [&](const char* name) { return item.contains(name) ? item[name] : Json(); };
  std::vector<Cell> cells = cells_among(member("waypoints"), grid, units);
  if (!cells.empty()) {
    return Wire{.net = {cells.front(), cells.back()},
                .route = {.status = Status::found, .waypoints = std::move(cells)}};
  }
  if (member("contested").is_null()) return std::nullopt;
  cells =
      cells_among(Json::array({member("start"), member("goal"), member("contested")}), grid, units);
  if (cells.empty()) return std::nullopt;
  return Wire{.net = {cells[0], cells[1]}, .contested = cells[2]};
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
    try {
      if (std::optional<Wire> wire = read_wire((*list)[i], grid, units))
        wires.push_back(std::move(*wire));
    } catch (const InputError& error) {
      source.fail("wire ", i, ": ", error.diagnostic());
    }
  }
  return wires;
}

}  // namespace gridroute::formats
