#pragma once

#include "search/any_angle/hub_search.hpp"
#include "search/any_angle/taut_search.hpp"
#include "search/any_angle/visibility_search.hpp"
#include "search/bends/bend_flood.hpp"
#include "search/bends/tie_flood.hpp"
#include "search/bends/tie_search.hpp"
#include "search/bends/track_search.hpp"
#include "search/blocks/block_search.hpp"
#include "search/general/cell_graph.hpp"
#include "search/journeys/journey_search.hpp"
#include "search/shortest/corner_search.hpp"
#include "search/shortest/detour_flood.hpp"
#include "search/shortest/even_search.hpp"
#include "search/shortest/hierarchy_search.hpp"
#include "search/shortest/jump_search.hpp"
#include "search/shortest/run_search.hpp"
#include "search/shortest/tile_flood.hpp"
#include "search/shortest/two_queue_search.hpp"
#include "search/weighted/cell_search.hpp"
#include "search/zones/zone_search.hpp"

namespace gridroute::planner {

/// The scratch memory of every search. Each allocates on first use.
struct Searches {
  CornerSearch corner_search;
  HierarchySearch hierarchy_search;
  DetourFlood detour_flood;
  RunSearch run_search;
  JumpSearch jump_search;
  TwoQueueSearch two_queue_search;
  EvenSearch even_search;
  TileFlood tile_flood;
  BendFlood bend_flood;
  BlockSearch block_search;
  CellSearch cell_search;
  TieFlood tie_flood;
  TieSearch tie_search;
  TrackSearch track_search;
  ZoneSearch zone_search;
  GeneralCellSearch general_search;
  JourneySearch journey_search;
  TautSearch taut_search;
  VisibilitySearch visibility_search;
  HubSearch hub_search;
};

}  // namespace gridroute::planner
