#include "planner/plan.hpp"

#include <algorithm>

#include "grid/transpose.hpp"
#include "planner/reachable.hpp"
#include "planner/searches.hpp"
#include "search/any_angle/line_course.hpp"
#include "search/bends/bend_chain.hpp"
#include "search/bends/few_bends.hpp"
#include "search/bends/leg_search.hpp"
#include "search/headings/headings.hpp"
#include "search/journeys/each_stop.hpp"
#include "search/journeys/escapes.hpp"
#include "search/shortest/elbows.hpp"
#include "search/shortest/step_field.hpp"
#include "search/stand_ins/cheap_ground.hpp"
#include "search/stand_ins/link_chain.hpp"
#include "search/stand_ins/link_jumps.hpp"
#include "search/stand_ins/unhindered.hpp"
#include "search/stand_ins/unrolled.hpp"

namespace gridroute::planner {
namespace {

/// The stages of one question, the quickest first.
class RoutePlanner {
 public:
  RoutePlanner(Needs needs, const GridStatistics& grid, EndStatistics ends, Prepared prepared)
      : needs_(needs), grid_(grid), ends_(ends), prepared_(prepared) {}

  Plan plan() && {
    plan_.tidies = needs_.within(tidying_supports);
    if (reads_hierarchy()) plan_.add(Method::hierarchy_search);
    if (prepared_.regions && needs_.within(regions_support)) plan_.add(Method::region_check);
    if (needs_.within(elbow_supports) || needs_.within(nearest_elbow_supports))
      plan_.add(Method::elbow);
    if (tries_cheap_ground()) plan_.add(Method::cheap_ground);

    if (needs_.within(BendFlood::supports) || needs_.within(bend_chain_supports)) {
      add_fewest_bends();
    } else if (needs_.has_any(journey_needs)) {
      add_journey();
    } else if (needs_.has(Need::any_angle)) {
      add_shortest_line();
    } else if (goes_by_corners() && !reads_hierarchy()) {
      plan_.add(needs_ == of_one_pair() ? Method::corner_search : Method::each_end);
    } else if (of_one_pair().within(DetourFlood::supports) ||
               of_one_pair().within(JumpSearch::supports)) {
      add_shortest();
    } else if (needs_.within(CellSearch::supports) && spreads_by_blocks(needs_, grid_)) {
      add_cheapest_by_blocks();
    } else if (needs_.within(CellSearch::supports)) {
      add_stand_ins();
      add_pass_for_any_steps();
    } else if (bends_only_break_ties() && needs_.has(Need::costs) && !grid_.has_zero_costs) {
      add_unless_hopeless(tie_search());
    } else if (needs_.within(regions_support)) {
      add_directed();
    } else {
      plan_.add(Method::general_search);
    }
    return plan_;
  }

 private:
  Needs of_one_pair() const { return needs_ - any_ends - Needs{Need::end_costs}; }

  /// The hierarchy goes first, as it nearly always answers. It gives way if there is no route or
  /// that is very long, so the searches that need no index still follow it.
  bool reads_hierarchy() const {
    return prepared_.hierarchy && needs_.within(HierarchySearch::supports);
  }

  /// Whether the corners answer each pair of ends, and those are few.
  bool goes_by_corners() const {
    return prepared_.has_corners() && of_one_pair().within(CornerSearch::supports) &&
           ends_.starts * ends_.goals <= thresholds::most_separate_ends;
  }

  bool bends_only_break_ties() const {
    return needs_.within(TieSearch::supports) && needs_.has(Need::least_cost);
  }

  Method tie_search() const {
    const bool on_blocks = spreads_by_blocks(needs_ - Needs{Need::fewest_bends}, grid_);
    return on_blocks ? Method::tie_search_on_blocks : Method::tie_search;
  }

  /// Where bends count, the question is hard even without costs, so it must be sure to stand.
  bool tries_cheap_ground() const {
    if (!needs_.has(Need::costs) || !needs_.within(cheap_ground_supports) ||
        !needs_.has(Need::least_cost) || ends_.span <= thresholds::short_span || is_confined())
      return false;
    return grid_.is_mostly_cheap(ends_.span) &&
           (grid_.dear_cells == 0 || !needs_.has_any(direction_needs));
  }

  bool bends_come_first() const {
    return needs_.has(Need::bends_first) || !needs_.has(Need::least_cost);
  }

  /// Whether the greatest cost keeps a search to a small part of the grid. Nothing that looks at
  /// all of the grid is then worth its time.
  bool is_confined() const {
    return cells_within_range() * thresholds::cells_per_window_cell <
           static_cast<double>(grid_.shape.area());
  }
  double cells_within_range() const { return 4 * ends_.range * ends_.range; }
  /// `budget`, but no more than a pass over those cells takes.
  Work confined(Work budget) const {
    return is_confined() ? std::min(budget, thresholds::short_question +
                                                static_cast<Work>(cells_within_range()))
                         : budget;
  }

  bool checks_regions() const { return needs_.within(regions_support) && !is_confined(); }
  void add_region_check() {
    if (!prepared_.regions && checks_regions()) plan_.add(Method::region_check);
  }

  /// The cells that a search which spreads evenly is taken to settle.
  std::int64_t cells_within_span() const {
    return std::min(ends_.span * ends_.span,
                    grid_.shape.area() / thresholds::cells_per_settled_cell);
  }

  Work work_of_regions() const {
    return thresholds::short_question + bitmap_words(grid_.shape) +
           thresholds::work_per_run * grid_.runs();
  }

  /// A short question is not to pay for the regions, nor a hopeless one for a flood. So the search
  /// first gets the time that the regions would take.
  void add_unless_hopeless(Method method, Work budget = unlimited_work) {
    if (!checks_regions()) {
      plan_.add(method, budget);
      return;
    }
    const Work for_regions = work_of_regions();
    if (!prepared_.regions) plan_.add(method, std::min(budget, for_regions));
    add_region_check();
    if (prepared_.regions || budget > for_regions) plan_.add(method, budget);
  }

  void add_pass_over_cells() {
    if (spreads_by_blocks(needs_, grid_)) plan_.add(Method::block_search);
    const bool by_queues = needs_.within(TwoQueueSearch::supports) && !is_confined();
    plan_.add(by_queues ? Method::two_queue_search : Method::cell_search);
  }

  /// The block search would cross all ground that is free of charge, however near the ends are.
  void add_cheapest_by_blocks() {
    if (grid_.has_zero_costs) plan_.add(Method::cell_search, thresholds::short_question);
    add_unless_hopeless(Method::block_search);
    plan_.add(Method::cell_search);
  }

  /// For the shortest route on a grid without costs.
  void add_shortest() {
    if (needs_.has(Need::starts_and_goals)) {
      const bool few = std::min(ends_.starts, ends_.goals) <= thresholds::most_separate_ends;
      if (few && (needs_.has(Need::four_moves) || !grid_.is_rough())) {
        plan_.add(Method::each_end, thresholds::short_question +
                                        thresholds::separate_work_per_cell * grid_.shape.area());
      }
      add_pass_over_cells();
    } else if (needs_.has(Need::four_moves)) {
      add_four_move_searches();
    } else {
      add_eight_move_searches();
    }
  }

  /// Runs take over from the flood, unless they are too short to gain from.
  void add_four_move_searches() {
    if (is_confined()) {
      plan_.add(Method::detour_flood, confined(unlimited_work));
      add_pass_over_cells();
      return;
    }
    if (grid_.is_rough()) {
      plan_.add(Method::detour_flood);
      return;
    }
    plan_.add(Method::detour_flood, bitmap_words(grid_.shape) / thresholds::words_per_flooded_word *
                                        DetourFlood::work_of_a_word);
    add_region_check();
    plan_.add(Method::run_search, thresholds::run_work_per_cell * grid_.shape.area());
    plan_.add(Method::resumed_flood);
  }

  /// Jumps go first. On rough ground they get a small share of the time that a pass would take.
  void add_eight_move_searches() {
    using namespace thresholds;
    if (transposes_well(grid_.shape) && grid_.is_rough()) {
      plan_.add(Method::jump_search,
                free_jump_work + jump_work_per_step * ends_.span + cells_within_span() / 2);
    } else if (transposes_well(grid_.shape)) {
      add_unless_hopeless(Method::jump_search,
                          short_question + TwoQueueSearch::work_of_a_cell * grid_.shape.area());
    }
    add_pass_over_cells();
  }

  void add_shortest_line() {
    using namespace thresholds;
    if (needs_.within(straight_line_supports)) plan_.add(Method::straight_line);
    if (prepared_.visibility_index && (needs_ - any_ends).within(VisibilitySearch::supports) &&
        ends_.starts * ends_.goals <= most_separate_ends) {
      add_indexed_line();
    } else if (prepared_.regions || is_confined()) {
      plan_.add(Method::taut_search);
    } else {
      plan_.add(Method::taut_search, line_work_per_region_work * work_of_regions());
      plan_.add(Method::region_check);
      plan_.add(Method::resumed_taut_search);
    }
  }

  /// With an index both ends scan all that they see. That may be far more than the line needs, if
  /// it is short on a large grid, or if the walls are many and small.
  void add_indexed_line() {
    using namespace thresholds;
    const std::int64_t links = prepared_.hub_labels ? 0 : prepared_.links_a_corner;
    if (links > dense_links_a_corner) {
      plan_.add(Method::taut_search, short_question + line_work_per_pair_of_links * links * links);
    } else if (ends_.span <= longest_unprepared_span && grid_.shape.area() > quickly_scanned_area) {
      plan_.add(Method::taut_search, short_question);
    }
    plan_.add(prepared_.hub_labels ? Method::hub_search : Method::visibility_search);
  }

  Method aimed_search() const {
    return needs_.within(EvenSearch::supports) ? Method::even_search : Method::cell_search;
  }

  /// A search that aims at the goal mostly runs straight there, or else is far slower than a flood.
  void add_pass_for_any_steps() {
    using namespace thresholds;
    if (!needs_.within(TileFlood::supports) || is_confined()) {
      add_unless_hopeless(aimed_search());
      return;
    }
    if (needs_.within(EvenSearch::supports))
      plan_.add(Method::even_search, short_question + cells_within_span() / tiled_cells_per_work);
    plan_.add(Method::tile_flood);
  }

  /// For steps that are not plain, on a grid without costs. What they build for the whole grid is
  /// spared if the ends are near each other.
  void add_stand_ins() {
    using namespace thresholds;
    const bool few_ends = ends_.starts + ends_.goals <= most_separate_ends;
    if (needs_.has(Need::costs) || !needs_.has_any(any_step_needs) || !few_ends || is_confined())
      return;
    const auto try_nearby = [this] {
      if (ends_.span <= short_span) plan_.add(aimed_search(), short_question);
    };
    if (needs_.within(unrolling_supports)) {
      if (grid_.shape.area() > most_unrolled_cells) return;
      try_nearby();
      plan_.add(Method::unrolling);
    } else if (needs_.has(Need::links) && needs_.within(link_chain_supports)) {
      try_nearby();
      add_link_searches();
    } else if (needs_.within(unhindered_supports)) {
      try_nearby();
      plan_.add(Method::unhindered);
    }
  }

  /// The chain is quick where walls hinder little, and jumps are where walls are long.
  void add_link_searches() {
    using namespace thresholds;
    const bool jumps =
        needs_.within(link_jumps_support) && transposes_well(grid_.shape) && !grid_.is_rough();
    const std::int64_t area = grid_.shape.area();
    const std::int64_t pass =
        needs_.within(TileFlood::supports) ? area / tiled_cells_per_chain_work : area;
    if (grid_.link_ways <= most_chained_links)
      plan_.add(Method::link_chain, short_question + (jumps ? area : pass));
    if (jumps) plan_.add(Method::link_jumps, short_question + 2 * pass);
  }

  /// Many labels a cell are the dearest of all, so all that might spare them comes first.
  void add_journey() {
    if (needs_.has(Need::capped_cost)) {
      plan_.add(Method::uncapped);
    } else if (needs_.within(each_stop_supports) && needs_.has(Need::stops)) {
      plan_.add(Method::each_stop);
      if (needs_.has(Need::any_angle)) return;
    } else if (needs_.has(Need::escape)) {
      plan_.add(Method::without_escape);
      if (needs_.within(fringes_support)) {
        if (ends_.span <= thresholds::short_span)
          plan_.add(Method::journey_search, thresholds::short_question);
        plan_.add(Method::fringes);
      }
    }
    const bool on_tracks =
        needs_.within(JourneySearch::tracks_support) && transposes_well(grid_.shape);
    add_unless_hopeless(on_tracks ? Method::journey_on_tracks : Method::journey_search);
  }

  /// The flood crosses the whole grid however near the ends are.
  void add_fewest_bends() {
    if (grid_.shape.area() > thresholds::quickly_flooded_area) {
      plan_.add(
          needs_.has(Need::stops) ? Method::journey_search : Method::general_search,
          thresholds::short_question + grid_.shape.area() / thresholds::flooded_cells_per_work);
    }
    plan_.add(needs_.within(BendFlood::supports) ? Method::bend_flood : Method::bend_chain);
  }

  /// For bends and headings. A search by direction is by far the dearest, so unless it ends at
  /// once, all that might spare it comes first.
  void add_directed() {
    const bool on_tracks = needs_.within(TrackSearch::supports) && transposes_well(grid_.shape);
    const Method directed = on_tracks ? Method::track_search : Method::general_search;
    plan_.add(directed, thresholds::short_question);
    if (needs_.within(leads_support)) plan_.add(Method::leads);
    if (needs_.has_any(heading_needs) && needs_.within(verdict_supports))
      plan_.add(Method::heading_check);
    if (needs_.within(few_bends_support)) plan_.add(Method::few_bends);
    if (bends_only_break_ties() && needs_.within(TieFlood::supports) && !is_confined()) {
      plan_.add(Method::tie_flood);
    } else if (bends_only_break_ties()) {
      // Ground that is free of charge all ties, however near the ends are.
      const std::int64_t cells = grid_.has_zero_costs ? grid_.shape.area() : cells_within_span();
      add_unless_hopeless(directed, thresholds::directed_work_per_cell * cells);
      plan_.add(tie_search());
    } else if (bends_come_first() && needs_.within(leg_search_supports)) {
      add_unless_hopeless(directed, thresholds::directed_work_per_leg_cell * grid_.shape.area());
      plan_.add(Method::leg_search);
    } else if (!on_tracks && spreads_by_blocks(needs_, grid_)) {
      if (!needs_.has(Need::costs))
        plan_.add(directed, cells_within_span() / thresholds::swept_cells_per_directed_work);
      add_unless_hopeless(Method::block_search);
      plan_.add(directed);
    } else {
      add_unless_hopeless(directed);
    }
  }

  Needs needs_;
  const GridStatistics& grid_;
  EndStatistics ends_;
  Prepared prepared_;
  Plan plan_;
};

}  // namespace

bool uses_zone_graph(Needs needs, Shape shape, std::int64_t zones) {
  using namespace thresholds;
  return needs.within(ZoneSearch::supports) &&
         (is_vast(shape) || shape.area() > cells_per_zone * (zones + zones_added));
}

bool spreads_by_blocks(Needs needs, const GridStatistics& grid) {
  using namespace thresholds;
  if (!needs.within(BlockSearch::supports) ||
      std::min(grid.shape.rows, grid.shape.cols) < narrowest_swept_side)
    return false;
  // The search by direction is slower still on the roughest ground.
  if (needs.has(Need::bend_cost)) return !needs.has(Need::end_costs);
  return grid.cells_per_run >= (needs.has(Need::costs) ? swept_cells_per_run : rough_cells_per_run);
}

Plan plan_route(Needs needs, const GridStatistics& grid, EndStatistics ends, Prepared prepared) {
  if (!uses_zone_graph(needs, grid.shape, grid.zones))
    return RoutePlanner(needs, grid, ends, prepared).plan();
  Plan plan;
  plan.add(Method::zone_search);
  return plan;
}

Plan plan_field(Needs needs, const GridStatistics& grid) {
  Plan plan;
  if (needs.within(step_field_supports)) {
    plan.add(Method::step_field);
  } else {
    plan.add(spreads_by_blocks(needs, grid) ? Method::block_search : Method::cell_search);
  }
  return plan;
}

}  // namespace gridroute::planner
