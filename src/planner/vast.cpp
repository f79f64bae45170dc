#include "planner/vast.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "base/message.hpp"
#include "grid/zones/zone_checks.hpp"
#include "search/zones/staircases.hpp"

namespace gridroute {
namespace {

/// The first option that the zone graph cannot obey, or nothing.
std::string_view option_needing_bitmap(const IndexedGrid& grid, const Rule& rule) {
  if (grid.floor) return "a map of walls";
  if (grid.costs) return "the option 'costs'";
  if (grid.clearance > 0) return "the option 'clearance'";
  if (rule.moves != Moves::four) return "the option 'moves 8'";
  if (rule.minimize != Minimize::cost) return "the option 'minimize' with bends";
  if (rule.bend_cost > 0) return "the option 'bend cost'";
  if (rule.leave) return "the option 'leave'";
  if (rule.arrive) return "the option 'arrive'";
  if (rule.nearest) return "the option 'nearest'";
  return {};
}

bool zone_graph_pays(const IndexedGrid& grid) {
  // A zone costs the graph about as much as this many cells cost the bitmap. The zones added keep
  // small grids on the bitmap, where any question is quick.
  constexpr std::int64_t cells_a_zone = 1 << 16;
  constexpr std::int64_t zones_added = 128;
  return is_vast(grid.shape) ||
         grid.shape.area() > cells_a_zone * (std::ssize(grid.zones) + zones_added);
}

[[noreturn]] void reject_for_bitmap(Shape shape, std::string_view cause) {
  reject(cause, " needs a bitmap, which would take ", memory_size(bitmap_bytes(shape)),
         " for a grid of ", shape, " cells; a grid this large allows only the shortest route with ",
         "4 moves round diamond, square and rect zones");
}

}  // namespace

bool uses_zone_graph(const IndexedGrid& grid, const Rule& rule) {
  return zone_graph_pays(grid) && option_needing_bitmap(grid, rule).empty() &&
         !grid.first_irregular_zone();
}

Path shortest_round_zones(const IndexedGrid& grid, Ends ends, ZoneSearch& search) {
  const Path path = search.find(grid, ends);
  return path.empty() || is_vast(grid.shape) ? path : with_every_stair(path);
}

void check_fits(const IndexedGrid& grid, const Rule& rule) {
  if (!is_vast(grid.shape)) return;
  const std::string_view option = option_needing_bitmap(grid, rule);
  if (!option.empty()) reject_for_bitmap(grid.shape, option);
  if (const std::optional<std::size_t> index = grid.first_irregular_zone()) {
    const Zone& zone = grid.zones[*index];
    reject_for_bitmap(grid.shape, concat("zone ", label_of(zone, *index),
                                         zone.units == Units::world ? " in world units" : ""));
  }
}

void check_field_fits(const IndexedGrid& grid) {
  if (!is_vast(grid.shape)) return;
  reject("a field holds a cost for each cell, which would take ",
         memory_size(static_cast<double>(grid.shape.area()) * sizeof(double)), " for a grid of ",
         grid.shape, " cells");
}

}  // namespace gridroute
