#include "planner/batches/fan_paths.hpp"

#include "planner/needs_of.hpp"
#include "planner/reachable.hpp"
#include "search/general/any_rule.hpp"
#include "search/shortest/elbows.hpp"

namespace gridroute::planner {

std::vector<Path> fan_paths(const IndexedGrid& grid, const Rule& rule,
                            std::span<const Query> queries, const Fan& fan, Searches& searches,
                            Tracer tracer) {
  const bool forwards = fan.travel == Travel::forwards;
  const Cell hub = forwards ? queries[fan.queries[0]].start : queries[fan.queries[0]].goal;
  std::vector<Cell> others;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < fan.queries.size() && grid.free()[hub]; ++place) {
    const Query& query = queries[fan.queries[place]];
    const Cell other = forwards ? query.goal : query.start;
    if (other == hub || !grid.free()[other] ||
        !share_a_region(grid, {{&hub, 1}, {&other, 1}}, contact_under(rule))) {
      continue;
    }
    others.push_back(other);
    places.push_back(place);
  }
  std::vector<Path> paths(fan.queries.size());
  if (others.empty()) return paths;

  const Needs needs = needs_of(grid, rule);
  tracer.note(needs);
  std::vector<Path> found = tracer.time("shared search", [&] {
    return needs.within(CellSearch::supports)
               ? searches.cell_search.find_tree(grid, rule, hub, others, fan.travel)
               : general_tree(searches.general_search, grid, rule, hub, others, fan.travel);
  });
  for (std::size_t i = 0; i < found.size(); ++i) {
    check_deadline();
    paths[places[i]] =
        needs.within(tidying_supports) ? tidied(grid.free(), rule, found[i]) : std::move(found[i]);
  }
  return paths;
}

}  // namespace gridroute::planner
