#include "planner/method.hpp"

namespace gridroute::planner {

std::string_view name_of(Method method) {
  switch (method) {
    case Method::zone_search: return "zone search";
    case Method::region_check: return "region check";
    case Method::heading_check: return "heading check";
    case Method::each_end: return "each end in turn";
    case Method::leads: return "leads";
    case Method::few_bends: return "shortest, of few bends";
    case Method::unhindered: return "shortest, if unhindered";
    case Method::cheap_ground: return "shortest, if on cheap ground";
    case Method::unrolling: return "unrolling";
    case Method::link_chain: return "chain of links";
    case Method::link_jumps: return "jumps among links";
    case Method::each_stop: return "each stop in turn";
    case Method::without_escape: return "without an escape";
    case Method::fringes: return "fringes";
    case Method::uncapped: return "best at any cost";
    case Method::journey_on_tracks: return "journey search on tracks";
    case Method::journey_search: return "journey search";
    case Method::leg_search: return "leg search";
    case Method::tie_flood: return "tie flood";
    case Method::tie_search: return "tie search";
    case Method::tie_search_on_blocks: return "tie search on blocks";
    case Method::elbow: return "elbow";
    case Method::hierarchy_search: return "hierarchy search";
    case Method::corner_search: return "corner search";
    case Method::detour_flood: return "detour flood";
    case Method::run_search: return "run search";
    case Method::resumed_flood: return "detour flood, resumed";
    case Method::jump_search: return "jump search";
    case Method::two_queue_search: return "two-queue search";
    case Method::even_search: return "even search";
    case Method::tile_flood: return "tile flood";
    case Method::block_search: return "block search";
    case Method::cell_search: return "cell search";
    case Method::bend_flood: return "bend flood";
    case Method::bend_chain: return "chain of bend floods";
    case Method::track_search: return "track search";
    case Method::step_field: return "field of steps";
    case Method::general_search: return "general search";
    case Method::straight_line: return "straight line";
    case Method::taut_search: return "taut search";
    case Method::resumed_taut_search: return "taut search, resumed";
    case Method::visibility_search: return "visibility search";
    case Method::hub_search: return "hub search";
  }
  return {};
}

}  // namespace gridroute::planner
