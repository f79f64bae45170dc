#include "explain/limits/needed_zones.hpp"

#include <algorithm>

#include "base/deadline.hpp"
#include "explain/variations.hpp"
#include "planner/reachable.hpp"

namespace gridroute::explain {

std::vector<std::size_t> needed_zones(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  std::vector<std::size_t> needed;
  const auto close_with_the_first = [&](std::size_t count) {
    check_deadline();
    const auto keep_those = [&](GridModel& model) {
      model.zones.resize(count);
      for (const std::size_t zone : needed) model.zones.push_back(grid.zones[zone]);
    };
    return !has_route(changed(grid, keep_those), ends, rule);
  };
  // Of the shortest beginning of the list that closes the way, the last zone is needed.
  for (std::size_t enough = grid.zones.size(); enough > 0 && !close_with_the_first(0);) {
    enough = first_that<std::size_t>(0, enough, close_with_the_first) - 1;
    needed.push_back(enough);
  }
  std::ranges::reverse(needed);
  return needed;
}

}  // namespace gridroute::explain
