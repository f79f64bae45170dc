#include "planner/question.hpp"

#include <algorithm>
#include <iterator>

#include "base/effort.hpp"
#include "base/layers.hpp"
#include "index/zones/obstacles.hpp"
#include "planner/needs_of.hpp"
#include "planner/preparation.hpp"

namespace gridroute::planner {
namespace {

const BitGrid& usable_cells(const IndexedGrid& grid, Needs needs) {
  return needs.has(Need::escape) ? grid.off_the_walls() : grid.free();
}

/// The usable cells among `cells`. They are copied to `storage` only if some are not.
std::span<const Cell> free_ends(const IndexedGrid& grid, Needs needs, std::span<const Cell> cells,
                                std::string_view role, std::vector<Cell>& storage) {
  if (cells.empty()) reject(Code::bad_usage, "a route needs a ", fact("role", std::string(role)));
  for (const Cell cell : cells) check_inside(grid.shape, cell, role);
  const bool by_zones = uses_zone_graph(grid, needs);
  Effort effort;
  const auto is_free = [&](Cell cell) {
    effort.spend(by_zones ? 2 * Obstacles::work_of_a_ray : 2);
    return by_zones ? grid.obstacles().is_free(cell) : usable_cells(grid, needs)[cell];
  };
  if (std::ranges::all_of(cells, is_free)) return cells;
  std::ranges::copy_if(cells, std::back_inserter(storage), is_free);
  return storage;
}

bool has_cells_to_escape(const GridModel& grid) {
  return !grid.zones.empty() || grid.clearance > 0;
}

}  // namespace

Escape escape_of(const GridModel& grid, const Rule& rule) {
  if (!has_cells_to_escape(grid)) return {};
  const double cells = rule.escape / grid.cell_side(rule.units);
  return {cells, cells};
}

Question::Question(const IndexedGrid& grid, std::span<const Cell> starts,
                   std::span<const Cell> goals, const Rule& rule)
    : Question(grid, {.starts = starts, .goals = goals, .escape = escape_of(grid, rule)}, rule) {}

Question::Question(const IndexedGrid& grid, Ends given, const Rule& rule)
    : grid_(grid), rule_(rule), needs_(checked_needs(grid, rule)), given_(given), free_(given) {
  if (!has_cells_to_escape(grid)) free_.escape = {};
  needs_.add_if(free_.escape.any(), Need::escape);
  free_.starts = free_ends(grid, needs_, given.starts, "start", free_starts_);
  free_.goals = free_ends(grid, needs_, given.goals, "goal", free_goals_);
  needs_ = needs_together(needs_, needs_of(free_));
}

std::optional<std::size_t> Question::blocked_stop() const {
  for (std::size_t stop = 0; stop < rule_.via.size(); ++stop) {
    if (!usable_cells(grid_, needs_)[rule_.via[stop]]) return stop;
  }
  return std::nullopt;
}

}  // namespace gridroute::planner
