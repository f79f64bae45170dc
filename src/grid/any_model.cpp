#include "grid/any_model.hpp"

#include <algorithm>
#include <vector>

namespace gridroute::grid {

bool is_plain(const GridModel& grid, const Rule& rule) {
  return (rule.moves == Moves::four || rule.moves == Moves::eight) && !grid.links && !grid.exits &&
         grid.period() == Shape{} && !minds_slopes(rule) && grid.spacing_in(rule.units) == nullptr;
}

AnyRate::AnyRate(const GridModel& grid, const Rule& rule, Travel travel)
    : lattice_(grid.lattice(rule)),
      travel_(travel),
      charge_(rule.step_charge()),
      limits_slopes_(limits_slopes(rule)),
      least_(grid.costs ? grid.costs->least() : 1) {
  if (grid.costs) costs_ = ValueView(grid.costs->values());
  if (rule.moves == Moves::sixteen) {
    const Lattice::Strides strides = lattice_.strides(0);
    for (Direction knight = first_knight_step; knight < most_directions; ++knight) {
      const auto [one, other] = flanks_of(knight);
      crossings_[knight] = {{strides[one], strides[other]}, 0.25, 0.25};
    }
  }
  if (lattice_.spacing() != nullptr) least_ *= lattice_.spacing()->least_stretch();
  if (!minds_slopes(rule)) return;
  heights_ = ValueView(grid.heights->values());
  least_ = std::min(least_ * slopes_.emplace(grid, rule).least_factor(), largest_cost);
}

double AnyRate::of_crossed_cells(Direction knight_step, std::int64_t from) const {
  const Shape shape = lattice_.shape();
  const auto cost_towards = [&](Direction flank) {
    if (!lattice_.wraps())
      return costs_[from + shape.index_of(Cell{} + lattice_.offset_of(flank, 0))];
    const Cell cell{static_cast<int>(from / shape.cols), static_cast<int>(from % shape.cols)};
    return costs_[shape.index_of(lattice_.after(cell, flank))];
  };
  const auto [one, other] = flanks_of(knight_step);
  return cost_towards(one) + cost_towards(other);
}

AnyModel::AnyModel(const GridModel& grid, const Rule& rule, Travel travel)
    : CostModel{AnyMoves(grid, rule, travel), AnyRate(grid, rule, travel)},
      links_(grid.links.get()),
      travel_(travel),
      cells_a_unit_(1 / grid.cell_side(rule.units)) {}

AnyModel::Heuristic::Heuristic(const AnyModel& model, std::span<const Cell> goals,
                               std::optional<Direction> arrive)
    : to_goals_(model.moves, goals, arrive, model.rate.least()) {
  if (model.links_ == nullptr) return;
  const std::span ways = model.links_->ways(model.travel_);
  // Weighing more links than this would take most of a short question's time, and tell it little.
  constexpr std::size_t most_weighed = 4096;
  if (ways.size() > most_weighed) {
    after_link_ = 0;
    return;
  }
  std::vector<Cell> entrances;
  for (const auto& [from, to, cost] : ways) {
    entrances.push_back(from);
    after_link_ = std::min(after_link_, cost * model.cells_a_unit_ + to_goals_.cost_from(to));
  }
  to_links_.emplace(model.moves, entrances, std::nullopt, model.rate.least());
}

}  // namespace gridroute::grid
