#include "planner/planner.hpp"

#include <limits>

#include "index/lines.hpp"
#include "index/regions.hpp"
#include "planner/measure.hpp"
#include "planner/nearest.hpp"
#include "planner/vast.hpp"
#include "search/shortest/elbows.hpp"

namespace gridroute {
namespace {

/// On a grid with fewer cells for each run, searches that skip open ground gain nothing.
bool is_rough(const IndexedGrid& grid) { return grid.cells_per_run() < 16; }

constexpr std::int64_t no_budget = std::numeric_limits<std::int64_t>::max();

/// The flood is local and needs no index, so it goes first, for about as long as the run table
/// takes to scan the bitmap. Runs then take over, unless they are too short to gain from.
Path shortest_with_four_moves(const IndexedGrid& grid, Cell start, Cell goal, Searches& searches) {
  const BitGrid& free = grid.free();
  searches.detour_flood.begin(free, start, goal);
  std::optional<Path> path = searches.detour_flood.resume(std::ssize(free.words()) / 16);
  if (!path && !is_rough(grid)) {
    const Regions& regions = grid.regions(Contact::sides);
    if (regions.of(start) != regions.of(goal)) return {};
    path = searches.run_search.find(grid.runs(), grid.shape, start, goal);
  }
  if (!path) path = searches.detour_flood.resume(no_budget);
  return *path;
}

/// Jumps go first. On rough ground they get a small share of the time that a ripple would take.
Path shortest_with_eight_moves(const IndexedGrid& grid, const Rule& rule, Cell start, Cell goal,
                               Searches& searches) {
  if (transposes_well(grid.shape)) {
    const std::int64_t span = chebyshev(start, goal);
    const std::int64_t rippled = std::min(span * span, grid.shape.area() / 3);
    const std::int64_t budget = is_rough(grid) ? 64 + span + rippled / 128 : no_budget;
    if (auto path = searches.jump_search.find(grid, rule, start, goal, budget)) return *path;
  }
  return searches.two_queue_search.find(grid.free(), rule, start, goal);
}

/// The cheapest route, where bends and headings do not count.
Path cheapest(const Question& question, Searches& searches, const Aids& aids) {
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const Ends ends = question.ends();
  if (!grid.costs && ends.one_each()) {
    const Cell start = ends.starts[0];
    const Cell goal = ends.goals[0];
    if (aids.index) return searches.corner_search.find(*aids.index, start, goal);
    if (rule.moves == Moves::four) return shortest_with_four_moves(grid, start, goal, searches);
    return shortest_with_eight_moves(grid, rule, start, goal, searches);
  }
  return searches.cell_search.find(grid, rule, ends);
}

/// The best route, where bends or headings count.
Path best_with_bends(const Question& question, Searches& searches) {
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const bool four = rule.moves == Moves::four;
  if (four && rule.minimize == Minimize::bends && !rule.leave && !rule.arrive) {
    return searches.bend_flood.find(grid.tiles(), question.ends());
  }
  using enum HeadingSearch::Stops;
  const bool has_tracks = four && !grid.costs && transposes_well(grid.shape);
  return searches.heading_search.find(grid, rule, question.ends(),
                                      has_tracks ? crossings : every_cell);
}

/// A route that needs no search, since none could be shorter or have fewer bends; or none.
Path obvious(const Question& question) {
  const Rule& rule = question.rule();
  const Ends ends = question.ends();
  if (question.grid().costs || !ends.one_each() || rule.leave || rule.arrive) return {};
  return find_elbow(question.grid().free(), rule, ends.starts[0], ends.goals[0]);
}

Path search(const Question& question, Searches& searches, const Aids& aids) {
  const Ends ends = question.ends();
  if (ends.goals.empty()) return {};
  if (const auto cell = question.shared_end()) return {*cell};
  if (uses_zone_graph(question.grid(), question.rule())) {
    return shortest_round_zones(question.grid(), ends, searches.zone_search);
  }
  if (aids.regions && ends.one_each() &&
      aids.regions->of(ends.starts[0]) != aids.regions->of(ends.goals[0])) {
    return {};
  }
  if (Path path = obvious(question); !path.empty()) return path;
  if (concerns_bends(question.rule())) return best_with_bends(question, searches);
  Path path = cheapest(question, searches, aids);
  // With diagonals, tidying would take much of the time that the index saves.
  const bool hurried = aids.index != nullptr && question.rule().moves == Moves::eight;
  if (question.grid().costs || hurried) return path;
  return tidied(question.grid().free(), question.rule(), path);
}

}  // namespace

Route answer(const Question& question, Searches& searches, const Aids& aids) {
  if (question.ends().starts.empty()) return {.status = Status::start_blocked};
  const Path path = search(question, searches, aids);
  if (!path.empty()) return measure(question, path);
  if (question.rule().nearest) return route_to_nearest(question, searches);
  return {.status = question.ends().goals.empty() ? Status::goal_blocked : Status::no_route};
}

}  // namespace gridroute
