#include "planner/question.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/effort.hpp"
#include "base/layers.hpp"
#include "index/zones/obstacles.hpp"
#include "planner/needs_of.hpp"
#include "planner/preparation.hpp"
#include "planner/vast.hpp"

namespace gridroute::planner {
namespace {

/// The free cells among `cells`. They are copied to `storage` only if some are not.
std::span<const Cell> free_ends(const IndexedGrid& grid, Needs needs, std::span<const Cell> cells,
                                std::string_view role, std::vector<Cell>& storage) {
  if (cells.empty()) reject(Code::bad_usage, "a route needs a ", fact("role", std::string(role)));
  for (const Cell cell : cells) check_inside(grid.shape, cell, role);
  const bool by_zones = uses_zone_graph(grid, needs);
  Effort effort;
  const auto is_free = [&](Cell cell) {
    effort.spend(by_zones ? 2 * Obstacles::work_of_a_ray : 2);
    return by_zones ? grid.obstacles().is_free(cell) : grid.free()[cell];
  };
  if (std::ranges::all_of(cells, is_free)) return cells;
  std::ranges::copy_if(cells, std::back_inserter(storage), is_free);
  return storage;
}

}  // namespace

Needs checked_needs(const IndexedGrid& grid, const Rule& rule) {
  // Far above any use, and low enough that no sum overflows.
  const double largest_bend_cost = 1e200 * std::min(grid.cell_side(rule.units), 1.0);
  if (std::isnan(rule.bend_cost) || rule.bend_cost < 0 || rule.bend_cost > largest_bend_cost) {
    reject(about(OptionName::bend_cost), "the bend cost must be from 0 to ", largest_bend_cost,
           ", not ", fact("value", rule.bend_cost));
  }
  for (const std::optional<Heading> heading : {rule.leave, rule.arrive}) {
    if (heading && is_diagonal(*heading) && rule.moves == Moves::four) {
      reject(Code::bad_usage, about(OptionName::moves), "a diagonal heading needs 8 moves");
    }
  }
  const Needs needs = needs_of(grid, rule);
  check_fits(grid, needs);
  return needs;
}

Question::Question(const Grid::Data& grid, std::span<const Cell> starts,
                   std::span<const Cell> goals, const Rule& rule)
    : grid_(grid), rule_(rule), needs_(checked_needs(grid, rule)), given_{starts, goals} {
  free_ = {free_ends(grid, needs_, starts, "start", free_starts_),
           free_ends(grid, needs_, goals, "goal", free_goals_)};
  needs_ = needs_ + needs_of(free_);
}

std::optional<Cell> Question::shared_end() const {
  constexpr std::size_t few = 16;
  if (free_.goals.size() <= few) {
    const auto shared = std::ranges::find_first_of(free_.starts, free_.goals);
    return shared == free_.starts.end() ? std::nullopt : std::optional(*shared);
  }
  std::vector<Cell> goals(free_.goals.begin(), free_.goals.end());
  Effort effort;
  std::ranges::sort(goals, effort.comparing());
  for (const Cell start : free_.starts) {
    effort.spend(50);
    if (std::ranges::binary_search(goals, start)) return start;
  }
  return std::nullopt;
}

}  // namespace gridroute::planner
