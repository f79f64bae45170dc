// Edits and followers.
#include "arguments.hpp"
#include "grid_parts.hpp"
#include "grids.hpp"
#include "routes.hpp"
#include "rules.hpp"

struct gr_follower {};

namespace gridroute::c {
namespace {

struct FollowerObject final : Viewed<gr_follower> {
  explicit FollowerObject(Follower made) : follower(std::move(made)) {}

  Follower follower;
};

LiveGrid& required_live(const gr_grid* handle) {
  LiveGrid* const live = live_grid_of(handle);
  if (live == nullptr) reject(Code::bad_usage, "the grid is frozen; gr_grid_live gives a live one");
  return *live;
}

CellEdits edits_from(const gr_edits* given) {
  const gr_edits edits = required_options(given, "gr_edits");
  return {cells_from(edits.blocked, edits.blocked_count, "blocked"),
          cells_from(edits.freed, edits.freed_count, "freed"),
          list_from(edits.costs, edits.cost_count, "costs",
                    [](gr_cell_cost item) { return CellCost{cell_from(item.cell), item.cost}; })};
}

}  // namespace
}  // namespace gridroute::c

using namespace gridroute;
using namespace gridroute::c;

gr_error gr_grid_live(const gr_grid* grid, gr_grid** result) {
  return guarded(result, [&] { return hand_out<GridObject>(grid_of(grid).live()); });
}

gr_error gr_live_snapshot(const gr_grid* live, gr_grid** result) {
  return guarded(result, [&] { return hand_out<GridObject>(grid_of(live)); });
}

gr_error gr_live_set(gr_grid* live, const gr_edits* edits) {
  return guarded([&] { required_live(live).set(edits_from(edits)); });
}

gr_error gr_live_paste(gr_grid* live, gr_cell corner, const gr_layers* layers) {
  return guarded([&] { required_live(live).paste(cell_from(corner), layers_from(layers)); });
}

gr_error gr_live_add_zone(gr_grid* live, const gr_zone* zone, int64_t* id) {
  return guarded(id, [&] {
    return static_cast<int64_t>(
        required_live(live).add_zone(zone_from(required(zone, "the zone"))));
  });
}

gr_error gr_live_remove_zone(gr_grid* live, int64_t id) {
  return guarded([&] { required_live(live).remove_zone(ZoneId{id}); });
}

gr_error gr_live_add_link(gr_grid* live, const gr_link* link, int64_t* id) {
  return guarded(id, [&] {
    return static_cast<int64_t>(
        required_live(live).add_link(link_from(required(link, "the link"))));
  });
}

gr_error gr_live_remove_link(gr_grid* live, int64_t id) {
  return guarded([&] { required_live(live).remove_link(LinkId{id}); });
}

gr_error gr_live_follow(const gr_grid* live, const gr_cell* goals, size_t count,
                        const gr_rule* rule, gr_follower** result) {
  return guarded(result, [&] {
    return hand_out<FollowerObject>(
        required_live(live).follow(cells_from(goals, count, "goals"), rule_from(rule)));
  });
}

gr_error gr_follower_path(const gr_follower* follower, gr_cell position, const gr_call* call,
                          gr_route** result) {
  return guarded(result, [&] {
    return hand_out<RouteObject>(object_behind<FollowerObject>(follower, "the follower")
                                     .follower.path(cell_from(position), call_from(call)));
  });
}
