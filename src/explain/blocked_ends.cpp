#include "explain/blocked_ends.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "base/layers.hpp"
#include "explain/cell_tree.hpp"
#include "explain/vast/way_out.hpp"
#include "explain/words.hpp"
#include "grid/distances/nearest_cells.hpp"
#include "grid/zones/zone_cells.hpp"
#include "planner/preparation.hpp"

namespace gridroute::explain {
namespace {

std::vector<std::size_t> zones_holding(const IndexedGrid& grid, Cell cell) {
  std::vector<std::size_t> zones;
  Effort effort;
  for (std::size_t zone = 0; zone < grid.zones.size(); ++zone, effort.spend(100)) {
    if (covers(grid.zones[zone], grid, cell)) zones.push_back(zone);
  }
  return zones;
}

/// Zones that hold each end that any zone does, walls apart, and each of which is needed for that.
std::vector<std::size_t> zones_holding_all(const IndexedGrid& grid, std::span<const Cell> ends) {
  std::vector<Cell> cells;
  std::ranges::remove_copy_if(ends, std::back_inserter(cells),
                              [&](Cell end) { return grid.is_wall(end); });
  // Each end with the first zone that holds it, in the order of the zones.
  std::vector<std::pair<std::size_t, std::size_t>> first_holders;
  CellTree unheld(cells);
  CellTree unclaimed = unheld;
  for (std::size_t zone = 0; zone < grid.zones.size(); ++zone) {
    unclaimed.visit_within(grid.zones[zone], grid, [&](std::size_t end) {
      first_holders.emplace_back(end, zone);
      return true;
    });
  }
  // A zone is needed for an end that neither an earlier zone holds, nor a later one that is needed.
  std::vector<std::size_t> needed;
  std::vector<bool> held(cells.size());
  for (const auto& [end, zone] : std::views::reverse(first_holders)) {
    if (held[end]) continue;
    needed.push_back(zone);
    unheld.visit_within(grid.zones[zone], grid,
                        [&](std::size_t other) -> bool { return held[other] = true; });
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
  if (grid.body != one_cell && grid.free_before_body()[end])
    return {end_without_room,
            concat("is too tight: ", body_in_words(grid.body), " does not fit there")};
  return {end_in_clearance, "is within the clearance of an obstacle"};
}

std::optional<Cell> free_cell_nearest(const Question& question, Cell end) {
  const IndexedGrid& grid = question.grid();
  if (uses_zone_graph(grid, question.needs())) {
    return nearest_free_cell(grid.obstacles(), end);
  }
  const std::vector<Cell> cells =
      nearest_cells(grid.free(), std::span(&end, 1), grid.lattice(question.rule()));
  return cells.empty() ? std::nullopt : std::optional(cells.front());
}

/// `subject` names the first of `ends`.
Explanation blocked(const Question& question, Status status, std::span<const Cell> ends,
                    const std::string& subject) {
  const std::optional<Cell> nearest_free = free_cell_nearest(question, ends[0]);
  const std::string way_out =
      nearest_free ? "; the nearest free cell is " + place_in_words(question, *nearest_free) : "";
  const Blockage blockage = blockage_of(question.grid(), ends[0]);
  return {.status = status,
          .message = concat(subject, ' ', blockage.words, way_out),
          .blocking_zones = zones_holding_all(question.grid(), ends),
          .nearest_free = nearest_free,
          .code = blockage.code,
          .blocked_end = ends[0]};
}

}  // namespace

Explanation explain_blocked_ends(const Question& question, Status status) {
  const bool of_starts = status == Status::start_blocked;
  const std::span<const Cell> ends = of_starts ? question.given().starts : question.given().goals;
  const std::string_view role = of_starts ? "start" : "goal";
  const std::string place = place_in_words(question, ends[0]);
  return blocked(question, status, ends,
                 ends.size() == 1 ? concat("the ", role, ' ', place)
                                  : concat("every ", role, " is blocked: the first, ", place, ','));
}

Explanation explain_blocked_stop(const Question& question, std::size_t stop) {
  const std::span cell = std::span(question.rule().via).subspan(stop, 1);
  Explanation explanation = blocked(question, Status::no_route, cell,
                                    concat("the stop ", place_in_words(question, cell[0])));
  explanation.stop = stop;
  return explanation;
}

}  // namespace gridroute::explain
