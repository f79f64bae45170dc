#include "planner/path_finder.hpp"

#include <stdexcept>
#include <utility>

#include "index/regions.hpp"
#include "planner/needs_of.hpp"
#include "planner/reachable.hpp"
#include "search/bends/few_bends.hpp"
#include "search/bends/leg_search.hpp"
#include "search/general/any_rule.hpp"
#include "search/headings/headings.hpp"
#include "search/shortest/each_end.hpp"
#include "search/shortest/elbows.hpp"
#include "search/zones/staircases.hpp"

namespace gridroute::planner {
namespace {

std::optional<Path> no_route_if(bool hopeless) {
  return hopeless ? std::optional(Path{}) : std::nullopt;
}

}  // namespace

Path PathFinder::find(const Rule& rule, Ends ends, Needs needs, Effort& total) const {
  tracer_.note(needs);
  return carry_out(plan_for(needs, ends, with_built_regions(rule)), rule, ends, total);
}

std::vector<Path> PathFinder::find_tree(const Rule& rule, Cell hub, std::span<const Cell> others,
                                        Travel travel) const {
  const Needs needs = needs_of(grid_, rule);
  std::vector<Path> paths = tracer_.time("shared search", [&] {
    return needs.within(CellSearch::supports)
               ? searches_.cell_search.find_tree(grid_, rule, hub, others, travel)
               : general_tree(searches_.general_search, grid_, rule, hub, others, travel);
  });
  if (!needs.within(tidying_supports)) return paths;
  for (Path& path : paths) {
    check_deadline();
    path = tidied(grid_.free(), rule, path);
  }
  return paths;
}

/// Regions only ever spare a search that would find nothing, so any that are built may be used.
Prepared PathFinder::with_built_regions(const Rule& rule) const {
  return {prepared_.regions || grid_.has_regions(contact_under(rule)), prepared_.corner_index};
}

Plan PathFinder::plan_for(Needs needs, Ends ends, Prepared prepared) const {
  const EndStatistics of_ends{chebyshev(ends.starts[0], ends.goals[0]), std::ssize(ends.starts),
                              std::ssize(ends.goals)};
  return plan_route(needs, statistics_of(grid_, needs), of_ends, prepared);
}

Path PathFinder::carry_out(const Plan& plan, const Rule& rule, Ends ends, Effort& total) const {
  tracer_.note(plan);
  for (const Stage stage : plan.stages()) {
    Effort effort(stage.budget);
    std::optional<Path> path =
        tracer_.time(name_of(stage.method), [&] { return run(stage.method, rule, ends, effort); });
    total.spend(effort.spent());
    if (!path) continue;
    if (!plan.tidies || !may_have_staircases(*path)) return std::move(*path);
    return tracer_.time(Tracer::tidying, [&] { return tidied(grid_.free(), rule, *path); });
  }
  throw std::logic_error("no stage of the plan had an answer");
}

/// A path, which is empty if there is no route; or nothing, if the stage gives way to the next.
std::optional<Path> PathFinder::run(Method method, const Rule& rule, Ends ends,
                                    Effort& effort) const {
  switch (method) {
    case Method::zone_search: {
      // Only a vast grid's routes may have staircase legs.
      Path path = searches_.zone_search.find(grid_, ends);
      return path.empty() || is_vast(grid_.shape) ? path : with_every_stair(path);
    }
    case Method::region_check:
      return no_route_if(!share_a_region(grid_, ends, contact_under(rule)));
    case Method::heading_check:
      return no_route_if(judge_headings(grid_.free(), rule, ends) == Headings::hopeless);
    case Method::each_end:
    case Method::leads:
    case Method::few_bends: return run_by_parts(method, rule, ends, effort);
    case Method::corner_search:
      return searches_.corner_search.find(*grid_.corner_index(rule.moves), ends.starts[0],
                                          ends.goals[0]);
    case Method::cell_search: return searches_.cell_search.find(grid_, rule, ends, effort);
    case Method::leg_search: return path_by_legs(grid_, rule, ends);
    case Method::tie_flood:
      return searches_.tie_flood.find(searches_.detour_flood, grid_.free(), ends);
    case Method::tie_search:
      return searches_.tie_search.find(searches_.cell_search, grid_, rule, ends, effort);
    case Method::track_search:
      return searches_.track_search.find(searches_.general_search, grid_, rule, ends, effort);
    case Method::general_search:
      return general_path(searches_.general_search, grid_, rule, ends, effort);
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

std::optional<Path> PathFinder::run_by_parts(Method method, const Rule& rule, Ends ends,
                                             Effort& effort) const {
  const FindPath find_part = [&](const Rule& its_rule, Ends its_ends) {
    const Needs needs = needs_of(grid_, its_rule) + needs_of(its_ends);
    // Under a budget, the work that regions spare would make the route depend on earlier questions.
    const Prepared prepared = method == Method::each_end ? prepared_ : with_built_regions(its_rule);
    return carry_out(plan_for(needs, its_ends, prepared), its_rule, its_ends, effort);
  };
  if (method == Method::each_end) return path_by_each_end(rule, ends, find_part, effort);
  if (method == Method::leads) return path_by_leads(grid_, rule, ends, find_part);
  return shortest_of_few_bends(grid_.free(), rule, ends, find_part);
}

}  // namespace gridroute::planner
