// The ways in which a stage of a plan may answer its question.
#pragma once

#include <cstdint>
#include <string_view>

namespace gridroute::planner {

enum class Method : std::uint8_t {
  zone_search,
  /// Answers only that there is no route.
  region_check,
  /// Likewise.
  heading_check,
  elbow,
  /// Those from here to `uncapped` turn the question into easier ones, each of which gets a plan of
  /// its own.
  each_end,
  leads,
  few_bends,
  unhindered,
  cheap_ground,
  unrolling,
  link_chain,
  link_jumps,
  each_stop,
  without_escape,
  fringes,
  uncapped,
  hierarchy_search,
  corner_search,
  detour_flood,
  run_search,
  /// Goes on where `detour_flood` stopped.
  resumed_flood,
  jump_search,
  two_queue_search,
  even_search,
  tile_flood,
  block_search,
  cell_search,
  bend_flood,
  bend_chain,
  leg_search,
  tie_flood,
  tie_search,
  tie_search_on_blocks,
  track_search,
  step_field,
  general_search,
  journey_on_tracks,
  journey_search,
  /// Those from here on give lines at any angle.
  straight_line,
  taut_search,
  /// Goes on where `taut_search` stopped.
  resumed_taut_search,
  visibility_search,
  hub_search,
};

/// For people.
std::string_view name_of(Method method);

}  // namespace gridroute::planner
