#include "planner/planner.hpp"

#include <limits>

#include "grid/regions.hpp"
#include "planner/measure.hpp"
#include "search/elbows.hpp"

namespace gridroute {
namespace {

/// The flood is local and needs no index, so it goes first, for about as long as the run table
/// takes to scan the bitmap. Runs then take over, unless they are too short to gain from.
Path shortest_with_four_moves(const GridData& grid, Cell start, Cell goal, Searches& searches) {
  constexpr std::int64_t shortest_useful_run = 16;
  const BitGrid& free = grid.free();
  searches.detour_flood.begin(free, start, goal);
  std::optional<Path> path = searches.detour_flood.resume(std::ssize(free.words()) / 16);
  if (!path && estimate_runs(free) * shortest_useful_run < grid.shape.area()) {
    const Regions& regions = regions_of(grid, Contact::sides);
    if (regions.of(start) != regions.of(goal)) return {};
    path = searches.run_search.find(grid.derived<RunTable>(), grid.shape, start, goal);
  }
  if (!path) path = searches.detour_flood.resume(std::numeric_limits<std::int64_t>::max());
  return tidied(free, *path);
}

Path search(const Question& question, Searches& searches) {
  const GridData& grid = question.grid();
  const Ends ends = question.ends();
  if (Path elbow = find_elbow(grid.free(), ends.starts[0], ends.goals[0]); !elbow.empty()) {
    return elbow;
  }
  if (question.rule().minimize == Minimize::bends) {
    return searches.bend_flood.find(grid.derived<Tiles>(), ends);
  }
  return shortest_with_four_moves(grid, ends.starts[0], ends.goals[0], searches);
}

}  // namespace

Route answer(const Question& question, Searches& searches) {
  if (question.ends().starts.empty()) return {.status = Status::start_blocked};
  if (question.ends().goals.empty()) return {.status = Status::goal_blocked};
  if (const auto cell = question.shared_end()) return measure(question, {*cell});
  return measure(question, search(question, searches));
}

}  // namespace gridroute
