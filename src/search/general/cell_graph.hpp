// A cost model on a bitmap, as the general search sees it.
#pragma once

#include <optional>
#include <span>

#include "grid/cost_model.hpp"
#include "grid/path.hpp"
#include "search/cell_table.hpp"
#include "search/general/general_search.hpp"

namespace gridroute::search {

using GeneralCellSearch = GeneralSearch<CellTable>;

/// A `StepGraph`.
template <class Model>
struct CellGraph {
  using Node = Cell;

  Shape extent() const { return free.shape(); }
  DirectionSet directions() const { return model.moves.directions(); }
  Direction reverse(Direction direction) const { return model.moves.reverse(direction); }

  template <class Visit>
  void for_each_step(Cell from, DirectionSet wanted, Visit visit) const {
    model.for_each_step(free, from, wanted, visit);
  }

  auto heuristic(std::span<const Cell> goals, std::optional<Direction> arrive) const {
    return model.heuristic(goals, arrive);
  }

  Model model;
  const BitGrid& free;
};

template <class Model>
CellGraph(Model, const BitGrid&) -> CellGraph<Model>;

/// The best path on a `CellGraph`, or on a graph that derives from one; or that to each goal. They
/// are all empty if the effort runs out.
template <class Graph>
std::vector<Path> best_paths(GeneralCellSearch& search, const Graph& graph, const GridModel& grid,
                             const Rule& rule, Ends ends, Wanted wanted, Effort& effort) {
  const auto& moves = graph.model.moves;
  const auto direction = [&](std::optional<Heading> heading) {
    return heading ? std::optional(moves.direction_of(*heading)) : std::nullopt;
  };
  const Objective objective{
      .minimize = rule.minimize,
      .bend_cost = rule.bend_cost / grid.cell_side(rule.units) * moves.cell_length(),
      .leave = direction(rule.leave),
      .arrive = direction(rule.arrive)};
  std::vector<Path> paths;
  for (const auto& walk : search.find(graph, objective, ends.starts, ends.goals, wanted, effort)) {
    paths.push_back(walk ? walk->waypoints() : Path{});
  }
  return paths;
}

/// The one path of `best_paths`, or nothing if the effort runs out.
inline std::optional<Path> only_path(std::vector<Path> paths, const Effort& effort) {
  return effort.exhausted() ? std::nullopt : std::optional(std::move(paths[0]));
}

}  // namespace gridroute::search
