#include "planner/vast.hpp"

#include "base/layers.hpp"
#include "grid/zones/zone_checks.hpp"
#include "search/zones/zone_search.hpp"

namespace gridroute::planner {
namespace {

/// What the user has asked for that has this need.
Diagnostic cause_of(Need need, const IndexedGrid& grid) {
  // These read the same in every front.
  const auto the = [](OptionName option) {
    return diagnose(Diagnostic::plain_spelling(option), about(option));
  };
  switch (need) {
    case Need::clearance: return the(OptionName::clearance);
    case Need::eight_moves: return diagnose("the option 'moves 8'", about(OptionName::moves));
    case Need::any_angle: return diagnose("a line at any angle");
    case Need::fewest_bends: return diagnose(the(OptionName::minimize), " with bends");
    case Need::bend_cost: return the(OptionName::bend_cost);
    case Need::leave: return the(OptionName::leave);
    case Need::arrive: return the(OptionName::arrive);
    case Need::nearest: return the(OptionName::nearest);
    case Need::body: return the(OptionName::body);
    case Need::wrap: return the(OptionName::wrap);
    case Need::stops: return the(OptionName::via);
    case Need::escape: return the(OptionName::escape);
    case Need::irregular_zones: {
      const std::size_t index = *grid.first_irregular_zone();
      const Zone& zone = grid.zones[index];
      return diagnose(Diagnostic::Fact{"zone", static_cast<std::int64_t>(index)}, "zone ",
                      label_of(zone, index), zone.units == Units::world ? " in world units" : "");
    }
    default: return diagnose("a question with ", name_of(need));
  }
}

}  // namespace

void check_fits(const IndexedGrid& grid, Needs needs) {
  const Needs unsupported = needs - ZoneSearch::supports;
  if (unsupported.empty() || !is_vast(grid.shape)) return;
  reject(Code::needs_bitmap, cause_of(unsupported.first(), grid),
         " needs a bitmap, which would take ", memory_size(bitmap_bytes(grid.shape)),
         " for a grid of ", fact("shape", grid.shape),
         " cells; a grid this large allows only the shortest route with 4 moves round diamond, "
         "square and rect zones");
}

void check_field_fits(const IndexedGrid& grid) {
  if (!is_vast(grid.shape)) return;
  reject(Code::needs_bitmap, "a field holds a cost for each cell, which would take ",
         memory_size(static_cast<double>(grid.shape.area()) * sizeof(double)), " for a grid of ",
         fact("shape", grid.shape), " cells");
}

}  // namespace gridroute::planner
