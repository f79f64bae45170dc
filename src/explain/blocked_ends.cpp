#include "explain/blocked_ends.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/layers.hpp"
#include "explain/vast/way_out.hpp"
#include "explain/words.hpp"
#include "grid/nearest_cells.hpp"
#include "grid/zones/zone_cells.hpp"
#include "planner/preparation.hpp"

namespace gridroute::explain {
namespace {

std::vector<std::size_t> zones_holding(const IndexedGrid& grid, Cell cell) {
  std::vector<std::size_t> zones;
  for (std::size_t zone = 0; zone < grid.zones.size(); ++zone) {
    if (covers(grid.zones[zone], grid, cell)) zones.push_back(zone);
  }
  return zones;
}

/// Zones that hold each end that any zone does, walls apart, and each of which is needed for that.
std::vector<std::size_t> zones_holding_all(const IndexedGrid& grid, std::span<const Cell> ends) {
  std::vector<std::vector<std::size_t>> ends_in(grid.zones.size());
  std::vector<std::size_t> holders_left(ends.size());
  for (std::size_t end = 0; end < ends.size(); ++end) {
    if (grid.is_wall(ends[end])) continue;
    for (const std::size_t zone : zones_holding(grid, ends[end])) {
      ends_in[zone].push_back(end);
      ++holders_left[end];
    }
  }
  std::vector<std::size_t> needed;
  for (std::size_t zone = grid.zones.size(); zone-- > 0;) {
    if (std::ranges::any_of(ends_in[zone],
                            [&](std::size_t end) { return holders_left[end] == 1; })) {
      needed.push_back(zone);
    } else {
      for (const std::size_t end : ends_in[zone]) --holders_left[end];
    }
  }
  std::ranges::reverse(needed);
  return needed;
}

struct Blockage {
  Explanation::Code code;
  std::string words;
};

Blockage blockage_of(const IndexedGrid& grid, Cell end) {
  using enum Explanation::Code;
  if (grid.is_wall(end)) {
    return grid.is_unknown(end) ? Blockage{end_in_unknown_space, "is in unknown space"}
                                : Blockage{end_in_wall, "is a wall"};
  }
  const std::vector<std::size_t> holders = zones_holding(grid, end);
  if (!holders.empty()) return {end_in_zone, "is inside " + zones_in_words(grid, holders)};
  return {end_in_clearance, "is within the clearance of an obstacle"};
}

std::optional<Cell> free_cell_nearest(const Question& question, Cell end) {
  const IndexedGrid& grid = question.grid();
  if (uses_zone_graph(grid, question.needs())) {
    return nearest_free_cell(grid.obstacles(), end);
  }
  const std::vector<Cell> cells = nearest_cells(grid.free(), std::span(&end, 1));
  return cells.empty() ? std::nullopt : std::optional(cells.front());
}

}  // namespace

Explanation explain_blocked_ends(const Question& question) {
  const bool of_starts = question.ends().starts.empty();
  const std::span<const Cell> ends = of_starts ? question.given().starts : question.given().goals;
  const std::string_view role = of_starts ? "start" : "goal";
  const std::string place = place_in_words(question, ends[0]);
  const std::string subject = ends.size() == 1
                                  ? concat("the ", role, ' ', place)
                                  : concat("every ", role, " is blocked: the first, ", place, ',');
  const std::optional<Cell> nearest_free = free_cell_nearest(question, ends[0]);
  const std::string way_out =
      nearest_free ? "; the nearest free cell is " + place_in_words(question, *nearest_free) : "";
  const Blockage blockage = blockage_of(question.grid(), ends[0]);
  return {.status = of_starts ? Status::start_blocked : Status::goal_blocked,
          .message = concat(subject, ' ', blockage.words, way_out),
          .blocking_zones = zones_holding_all(question.grid(), ends),
          .nearest_free = nearest_free,
          .code = blockage.code,
          .blocked_end = ends[0]};
}

}  // namespace gridroute::explain
