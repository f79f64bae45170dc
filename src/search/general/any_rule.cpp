#include "search/general/any_rule.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <queue>
#include <vector>

namespace gridroute::search {
namespace {

/// It leaves each cell in each direction at most once.
template <MoveSet MovesType>
class OnwardFlood {
 public:
  OnwardFlood(const BitGrid& free, const MovesType& moves, const Rule& rule)
      : free_(free),
        moves_(moves),
        first_steps_(steps_towards(rule.leave)),
        last_steps_(steps_towards(rule.arrive)),
        taken_(free.shape().area()),
        reached_(free.shape()) {}

  BitGrid from(std::span<const Cell> starts) && {
    for (const Cell start : starts) {
      if (!free_[start]) continue;
      reached_.set(start);
      offer(start, first_steps_);
    }
    for (Effort effort; !waiting_.empty(); waiting_.pop()) {
      effort.spend(20);
      const auto [cell, exits] = waiting_.front();
      for_each_bit(exits, [this, from = cell](Direction direction) { step(from, direction); });
    }
    return std::move(reached_);
  }

 private:
  using Exits = typename MovesType::Exits;

  struct Departure {
    Cell cell;
    Exits exits;
  };

  DirectionSet steps_towards(std::optional<Heading> heading) const {
    return heading ? set_of(moves_.direction_of(*heading)) : every_direction;
  }

  void offer(Cell cell, DirectionSet wanted) {
    Exits& taken = taken_[free_.shape().index_of(cell)];
    const Exits untaken = wanted & ~taken & moves_.exits(free_, cell);
    if (untaken != 0) waiting_.push({cell, untaken});
    taken |= untaken;
  }

  void step(Cell from, Direction direction) {
    const Cell to = moves_.after(from, direction);
    if ((last_steps_ & set_of(direction)) != 0) reached_.set(to);
    offer(to, ~set_of(moves_.reverse(direction)));
  }

  const BitGrid& free_;
  MovesType moves_;
  DirectionSet first_steps_;
  DirectionSet last_steps_;
  Buffer<Exits> taken_;
  BitGrid reached_;
  std::queue<Departure> waiting_;
};

std::vector<Path> general_paths(GeneralCellSearch& search, const IndexedGrid& grid,
                                const Rule& rule, Ends ends, Wanted wanted, Travel travel,
                                Effort& effort) {
  const auto find = [&](const auto& model) {
    const CellGraph graph{model.for_ranking(), grid.free()};
    return best_paths(search, graph, grid, rule, ends, wanted, effort);
  };
  return with_cost_model(grid, rule, find, travel);
}

/// The rule for the same routes, walked from their goals.
Rule from_the_goal(Rule rule) {
  std::swap(rule.leave, rule.arrive);
  if (rule.leave) rule.leave = opposite(*rule.leave);
  if (rule.arrive) rule.arrive = opposite(*rule.arrive);
  return rule;
}

}  // namespace

std::optional<Path> general_path(GeneralCellSearch& search, const IndexedGrid& grid,
                                 const Rule& rule, Ends ends, Effort& effort) {
  return only_path(
      general_paths(search, grid, rule, ends, Wanted::any_goal, Travel::forwards, effort), effort);
}

std::vector<Path> general_tree(GeneralCellSearch& search, const IndexedGrid& grid, const Rule& rule,
                               Cell hub, std::span<const Cell> others, Travel travel) {
  const bool backwards = travel == Travel::backwards;
  Effort effort;
  std::vector<Path> paths = general_paths(search, grid, backwards ? from_the_goal(rule) : rule,
                                          {{&hub, 1}, others}, Wanted::each_goal, travel, effort);
  if (backwards) std::ranges::for_each(paths, std::ranges::reverse);
  return paths;
}

Field general_field(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts,
                    const FieldOptions& options) {
  struct Arrays {
    std::vector<double> costs;
    std::vector<std::int32_t> nearest;
  };
  const auto arrays = std::make_shared<Arrays>();
  arrays->costs.assign(grid.shape.area(), std::numeric_limits<double>::infinity());
  if (options.return_nearest) arrays->nearest.assign(grid.shape.area(), -1);

  std::vector<Cell> free_starts;
  std::vector<std::int32_t> places;
  for (std::size_t place = 0; place < starts.size(); ++place) {
    if (!grid.free()[starts[place]]) continue;
    free_starts.push_back(starts[place]);
    places.push_back(static_cast<std::int32_t>(place));
  }

  const double side = grid.cell_side(rule.units);
  const auto note = [&](Cell cell, double cost, std::size_t start) {
    if (cost * side > options.max_cost * (1 + cost_tolerance)) return;
    arrays->costs[grid.shape.index_of(cell)] = cost * side;
    if (options.return_nearest) arrays->nearest[grid.shape.index_of(cell)] = places[start];
  };
  with_cost_model(grid, rule, [&](const auto& model) {
    GeneralCellSearch().spread(CellGraph{model, grid.free()}, free_starts,
                               search_limit(options.max_cost / side), note);
  });
  return {grid.shape, arrays->costs, arrays->nearest, arrays};
}

BitGrid general_flood(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts) {
  return with_moves(grid, rule, [&](const auto& moves) {
    return OnwardFlood(grid.free(), moves, rule).from(starts);
  });
}

}  // namespace gridroute::search
