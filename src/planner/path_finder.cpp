#include "planner/path_finder.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "grid/lines/line_model.hpp"
#include "index/regions.hpp"
#include "planner/measure.hpp"
#include "planner/needs_of.hpp"
#include "planner/reachable.hpp"
#include "search/any_angle/line_course.hpp"
#include "search/bends/bend_chain.hpp"
#include "search/bends/few_bends.hpp"
#include "search/bends/leg_search.hpp"
#include "search/blocks/landmark_survey.hpp"
#include "search/general/any_rule.hpp"
#include "search/headings/headings.hpp"
#include "search/journeys/each_stop.hpp"
#include "search/journeys/escapes.hpp"
#include "search/shortest/each_end.hpp"
#include "search/shortest/elbows.hpp"
#include "search/stand_ins/cheap_ground.hpp"
#include "search/stand_ins/link_chain.hpp"
#include "search/stand_ins/link_jumps.hpp"
#include "search/stand_ins/unhindered.hpp"
#include "search/stand_ins/unrolled.hpp"
#include "search/zones/staircases.hpp"

namespace gridroute::planner {
namespace {

std::optional<Course> no_route_if(bool hopeless) {
  return hopeless ? std::optional(Course{}) : std::nullopt;
}

std::optional<Cell> arrived_already(const Rule& rule, Ends ends) {
  if (rule.via.empty()) return ends.shared_cell();
  const Cell stop = rule.via.front();
  const auto holds_it = [stop](std::span<const Cell> cells) {
    return std::ranges::count(cells, stop);
  };
  const bool stays = holds_it(rule.via) == std::ssize(rule.via) && holds_it(ends.starts) > 0 &&
                     holds_it(ends.goals) > 0;
  return stays ? std::optional(stop) : std::nullopt;
}

EndStatistics statistics_of_ends(const GridModel& grid, const Rule& rule, Needs needs, Ends ends) {
  EndStatistics statistics{chebyshev(ends.starts[0], ends.goals[0]), std::ssize(ends.starts),
                           std::ssize(ends.goals)};
  if (needs.has(Need::wrap)) {
    const Lattice squares = grid.lattice({});
    statistics.span = static_cast<std::int64_t>(
        std::ranges::max(squares.gap_between(ends.starts[0], Window::around(ends.goals.first(1)))));
  }
  if (needs.has(Need::max_cost) && !needs.has_any({Need::links, Need::slope_costs})) {
    const double cheapest_step =
        grid.cell_side(rule.units) * (grid.costs ? grid.costs->least() : 1);
    if (cheapest_step > 0) statistics.range = rule.max_cost / cheapest_step;
  }
  return statistics;
}

}  // namespace

Course PathFinder::find(const Rule& rule, Ends ends, Needs needs, Effort& total) const {
  if (const std::optional<Cell> cell = arrived_already(rule, ends)) return Path{*cell};
  tracer_.note(needs);
  return carry_out(plan_for(rule, needs, ends, with_built_regions(rule)), rule, ends, total);
}

std::vector<Course> PathFinder::find_tree(const Rule& rule, Cell hub, std::span<const Cell> others,
                                          Travel travel) const {
  const Needs needs = needs_of(grid_, rule);
  std::vector<Course> courses = tracer_.time("shared search", [&] {
    if (spreads_by_blocks(needs, statistics_of(grid_, needs))) {
      if (auto found = searches_.block_search.find_tree(grid_, rule, hub, others, travel))
        return std::move(*found);
    }
    return needs.within(CellSearch::supports)
               ? searches_.cell_search.find_tree(grid_, rule, hub, others, travel)
               : general_tree(searches_.general_search, grid_, rule, hub, others, travel);
  });
  if (!needs.within(tidying_supports)) return courses;
  for (Course& course : courses) {
    check_deadline();
    course = tidied(grid_.free(), rule, course.waypoints);
  }
  return courses;
}

std::vector<double> PathFinder::find_costs(const Rule& rule, Cell hub, std::span<const Cell> others,
                                           Travel travel) const {
  const Needs needs = needs_of(grid_, rule);
  const double side = grid_.cell_side(rule.units);
  std::vector<double> costs;
  if (needs.has(Need::bend_cost) || !spreads_by_blocks(needs, statistics_of(grid_, needs))) {
    for (const Course& course : find_tree(rule, hub, others, travel)) {
      costs.push_back(course.empty() ? HUGE_VAL : cost_along(grid_, rule, course));
      if (!course.empty() && std::isinf(costs.back())) reject_overflow(side);
    }
    return costs;
  }
  costs = tracer_.time("shared search", [&] {
    return searches_.block_search.find_costs(grid_, rule, hub, others, travel);
  });
  for (double& cost : costs) cost = cost_in_units(cost, side);
  return costs;
}

const CostLandmarks* PathFinder::landmarks_for(const Rule& rule) const {
  return prepared_.landmarks ? &grid_.cost_landmarks(rule, survey_landmarks) : nullptr;
}

/// Regions only ever spare a search that would find nothing, so any that are built may be used.
Prepared PathFinder::with_built_regions(const Rule& rule) const {
  Prepared prepared = prepared_;
  prepared.regions = prepared.regions || grid_.has_regions(contact_under(rule));
  return prepared;
}

Plan PathFinder::plan_for(const Rule& rule, Needs needs, Ends ends, Prepared prepared) const {
  return plan_route(needs, statistics_of(grid_, needs),
                    statistics_of_ends(grid_, rule, needs, ends), prepared);
}

Course PathFinder::carry_out(const Plan& plan, const Rule& rule, Ends ends, Effort& total) const {
  tracer_.note(plan);
  for (const Stage stage : plan.stages()) {
    Effort effort(stage.budget);
    std::optional<Course> course =
        tracer_.time(name_of(stage.method), [&] { return run(stage.method, rule, ends, effort); });
    total.spend(effort.spent());
    if (!course) continue;
    const Path& path = course->waypoints;
    const bool is_tidy =
        stage.method == Method::hierarchy_search || stage.method == Method::corner_search;
    if (!plan.tidies || is_tidy || !may_have_staircases(path)) return std::move(*course);
    return tracer_.time(Tracer::tidying, [&] { return tidied(grid_.free(), rule, path); });
  }
  throw std::logic_error("no stage of the plan had an answer");
}

/// A course, which is empty if there is no route; or nothing, if the stage gives way to the next.
std::optional<Course> PathFinder::run(Method method, const Rule& rule, Ends ends,
                                      Effort& effort) const {
  if (method >= Method::each_end && method <= Method::uncapped)
    return run_by_parts(method, rule, ends, effort);
  if (method >= Method::straight_line) {
    std::optional<PointPath> line = run_for_line(method, rule, ends, effort);
    return line ? std::optional(course_along(grid_.free(), std::move(*line))) : std::nullopt;
  }
  switch (method) {
    case Method::zone_search: {
      // Only a vast grid's routes may have staircase legs.
      Path path = searches_.zone_search.find(grid_, ends);
      return path.empty() || is_vast(grid_.shape) ? path : with_every_stair(path);
    }
    case Method::region_check: return no_route_if(!share_a_region(grid_, ends, rule));
    case Method::heading_check:
      return no_route_if(judge_headings(grid_.free(), rule, ends) == HeadingVerdict::hopeless);
    case Method::hierarchy_search:
      return searches_.hierarchy_search.find(*grid_.hierarchy(rule.moves), ends.starts[0],
                                             ends.goals[0]);
    case Method::corner_search:
      return searches_.corner_search.find(*grid_.corner_index(rule.moves), ends.starts[0],
                                          ends.goals[0]);
    case Method::even_search:
      return searches_.even_search.find(searches_.cell_search.lend_labels(), grid_, rule, ends,
                                        effort);
    case Method::tile_flood: return searches_.tile_flood.find(grid_, rule, ends, effort);
    case Method::cell_search: return searches_.cell_search.find(grid_, rule, ends, effort);
    case Method::block_search:
      return searches_.block_search.find(grid_, rule, ends, landmarks_for(rule), effort);
    case Method::bend_chain:
      return path_by_bend_chain(searches_.bend_flood, grid_.tiles(), rule, ends);
    case Method::leg_search: return path_by_legs(grid_, rule, ends);
    case Method::tie_flood:
      return searches_.tie_flood.find(searches_.detour_flood, grid_.free(), ends);
    case Method::tie_search:
      return searches_.tie_search.find(searches_.cell_search, grid_, rule, ends, effort);
    case Method::tie_search_on_blocks:
      return searches_.tie_search.find(searches_.block_search, grid_, rule, ends,
                                       landmarks_for(rule), effort);
    case Method::track_search:
      return searches_.track_search.find(searches_.general_search, grid_, rule, ends, effort);
    case Method::general_search:
      return general_course(searches_.general_search, grid_, rule, ends, effort);
    case Method::journey_on_tracks:
      return searches_.journey_search.find(grid_, rule, ends, JourneySearch::Stride::tracks,
                                           effort);
    case Method::journey_search:
      return searches_.journey_search.find(grid_, rule, ends, JourneySearch::Stride::cells, effort);
    default: break;
  }
  if (ends.starts.size() >= ends.goals.size()) return run_towards_fewer(method, rule, ends, effort);
  return reversed(run_towards_fewer(method, rule, ends.swapped(), effort));
}

/// The searches for which a route is as good from either end. There are no more goals than starts.
std::optional<Path> PathFinder::run_towards_fewer(Method method, const Rule& rule, Ends ends,
                                                  Effort& effort) const {
  switch (method) {
    case Method::elbow: return find_elbow(grid_.free(), rule, ends);
    case Method::detour_flood: searches_.detour_flood.begin(grid_.free(), ends); [[fallthrough]];
    case Method::resumed_flood: return searches_.detour_flood.resume(effort);
    case Method::run_search: return searches_.run_search.find(grid_.runs(), ends, effort);
    case Method::jump_search: return searches_.jump_search.find(grid_, rule, ends, effort);
    case Method::bend_flood: return searches_.bend_flood.find(grid_.tiles(), ends);
    case Method::two_queue_search: {
      TwoQueueSearch& search = searches_.two_queue_search;
      if (ends.starts.size() == ends.goals.size())
        return search.find(grid_.free(), rule, ends, effort);
      return reversed(search.find(grid_.free(), rule, ends.swapped(), effort));
    }
    default: throw std::logic_error("the plan's method finds no route");
  }
}

std::optional<PointPath> PathFinder::run_for_line(Method method, const Rule& rule, Ends ends,
                                                  Effort& effort) const {
  const BitGrid& free = grid_.free();
  switch (method) {
    case Method::straight_line: return straight_line(free, ends.starts[0], ends.goals[0]);
    case Method::taut_search:
      searches_.taut_search.begin(free, ends, LineModel(grid_, rule.units).metric(),
                                  search_limit(rule.max_cost / grid_.cell_side(rule.units)));
      [[fallthrough]];
    case Method::resumed_taut_search: return searches_.taut_search.resume(effort);
    case Method::visibility_search:
      return line_by_each_pair(free, ends, [&](Cell start, Cell goal) {
        return searches_.visibility_search.find(*grid_.visibility_index(), free, start, goal,
                                                effort);
      });
    case Method::hub_search:
      return line_by_each_pair(free, ends, [&](Cell start, Cell goal) {
        return searches_.hub_search.find(grid_.visibility_index()->graph, *grid_.hub_labels(), free,
                                         start, goal, effort);
      });
    default: throw std::logic_error("the plan's method finds no line");
  }
}

Course PathFinder::find_part(Method whole, const Rule& rule, Ends ends, Effort& effort) const {
  if (const std::optional<Cell> cell = arrived_already(rule, ends)) return Path{*cell};
  const Needs needs = needs_together(needs_of(grid_, rule), needs_of(ends));
  // Under a budget, the work that regions spare would make the route depend on earlier questions.
  const bool has_budget = whole == Method::each_end || whole == Method::link_chain;
  return carry_out(plan_for(rule, needs, ends, has_budget ? prepared_ : with_built_regions(rule)),
                   rule, ends, effort);
}

/// The best route at any cost stands if it is cheap enough, and there is none if not even the
/// cheapest is.
std::optional<Course> PathFinder::find_uncapped(const Rule& rule, Ends ends,
                                                const FindCourse& find) const {
  const auto is_cheap_enough = [&](const Course& course) {
    return !course.empty() && is_affordable(cost_along(grid_, rule, course), rule.max_cost);
  };
  Rule other = rule;
  other.minimize = Minimize::cost;
  if (!ends.escape.any() && !is_cheap_enough(find(grid_, other, ends))) return Course{};
  other.minimize = rule.minimize;
  other.max_cost = Rule::unlimited;
  Course best = find(grid_, other, ends);
  return best.empty() || is_cheap_enough(best) ? std::optional(std::move(best)) : std::nullopt;
}

std::optional<Course> PathFinder::run_by_parts(Method method, const Rule& rule, Ends ends,
                                               Effort& effort) const {
  const FindCourse find = [&](const IndexedGrid& grid, const Rule& its_rule, Ends its_ends) {
    // Among costs, the corners are those of the bare grid.
    Prepared bare;
    if (method == Method::cheap_ground && prepared_.has_corners())
      bare = {.regions = true,
              .corner_index = prepared_.corner_index,
              .hierarchy = prepared_.hierarchy};
    const PathFinder finder(grid, searches_, &grid == &grid_ ? prepared_ : bare, tracer_);
    return finder.find_part(method, its_rule, its_ends, effort);
  };
  const FindPath find_here = [&](const Rule& its_rule, Ends its_ends) {
    return find(grid_, its_rule, its_ends).waypoints;
  };
  switch (method) {
    case Method::each_end: return path_by_each_end(rule, ends, find_here, effort);
    case Method::leads: return path_by_leads(grid_, rule, ends, find_here);
    case Method::few_bends: return shortest_of_few_bends(grid_.free(), rule, ends, find_here);
    case Method::unhindered: return unhindered_course(grid_, rule, ends, find);
    case Method::cheap_ground: return course_on_cheap_ground(grid_, rule, ends, find);
    case Method::unrolling: return course_by_unrolling(grid_, rule, ends, find);
    case Method::link_chain: return course_by_link_chain(grid_, rule, ends, find, effort);
    case Method::link_jumps:
      return course_by_link_jumps(searches_.jump_search, grid_, rule, ends, find, effort);
    case Method::each_stop: return course_by_each_stop(grid_, rule, ends, find);
    case Method::without_escape: return course_without_escape(grid_, rule, ends, find);
    case Method::fringes: return course_by_fringes(grid_, rule, ends, find);
    case Method::uncapped: return find_uncapped(rule, ends, find);
    default: throw std::logic_error("the plan's method has no parts");
  }
}

}  // namespace gridroute::planner
