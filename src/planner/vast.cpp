#include "planner/vast.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "base/message.hpp"
#include "grid/zones/zone_checks.hpp"
#include "search/zones/zone_search.hpp"

namespace gridroute {
namespace {

/// What the user has asked for that has this need.
std::string cause_of(Need need, const IndexedGrid& grid) {
  switch (need) {
    case Need::clearance: return "the option 'clearance'";
    case Need::eight_moves: return "the option 'moves 8'";
    case Need::fewest_bends: return "the option 'minimize' with bends";
    case Need::bend_cost: return "the option 'bend cost'";
    case Need::leave: return "the option 'leave'";
    case Need::arrive: return "the option 'arrive'";
    case Need::nearest: return "the option 'nearest'";
    case Need::irregular_zones: {
      const std::size_t index = *grid.first_irregular_zone();
      const Zone& zone = grid.zones[index];
      return concat("zone ", label_of(zone, index),
                    zone.units == Units::world ? " in world units" : "");
    }
    default: return concat("a question with ", name_of(need));
  }
}

}  // namespace

void check_fits(const IndexedGrid& grid, Needs needs) {
  const Needs unsupported = needs - ZoneSearch::supports;
  if (unsupported.empty() || !is_vast(grid.shape)) return;
  reject(cause_of(unsupported.first(), grid), " needs a bitmap, which would take ",
         memory_size(bitmap_bytes(grid.shape)), " for a grid of ", grid.shape,
         " cells; a grid this large allows only the shortest route with 4 moves round diamond, "
         "square and rect zones");
}

void check_field_fits(const IndexedGrid& grid) {
  if (!is_vast(grid.shape)) return;
  reject("a field holds a cost for each cell, which would take ",
         memory_size(static_cast<double>(grid.shape.area()) * sizeof(double)), " for a grid of ",
         grid.shape, " cells");
}

}  // namespace gridroute
