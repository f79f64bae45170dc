#include "search/bends/tie_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "grid/cost_model.hpp"

namespace gridroute::search {
namespace {

/// Ties are for rounding. Behind one very dear cell the tolerance alone would let a route take real
/// detours, so the slack also stays below the cheapest step, as far as the sums can tell.
double slack_allowed(double least_cost, double cheapest_step) {
  // The rest is left for the rounding of the route's own sum.
  constexpr double usable_tolerance = 0.99 * cost_tolerance;
  constexpr double rounding = 64 * std::numeric_limits<double>::epsilon();
  const double below_a_step = cheapest_step > 0 ? cheapest_step / 2 : least_cost;
  return std::clamp(below_a_step, least_cost * rounding, least_cost * usable_tolerance);
}

}  // namespace

template <class CostLabels>
class TieSearch::Legs {
 public:
  Legs(TieSearch& search, const IndexedGrid& grid, const Rule& rule, CostLabels& costs,
       double most_slack)
      : search_(search),
        moves_(rule),
        steps_(grid, grid.free(), rule, Travel::forwards),
        free_(grid.free()),
        costs_(costs),
        most_slack_(most_slack) {}

  /// The first start that a level holds. The steps that gave the labels have no slack, so one
  /// comes.
  Node find_start() {
    for (Node node = 0;; ++node) {
      if (node == level_end_) level_end_ = search_.cells_.size();
      for_each_bit(moves_.exits(free_, search_.cells_[node]),
                   [&](Direction back) { add_leg(node, back); });
      if (start_) return *start_;
    }
  }

 private:
  /// Goes back from a node in one direction, for as long as the slack allows and no earlier level
  /// has been there.
  void add_leg(Node end, Direction back) {
    double slack = search_.labels_[end].slack;
    for (Cell cell = search_.cells_[end]; !start_;) {
      effort_.spend(8);
      const Cell before = SquareMoves::after(cell, back);
      const double step = steps_.cost_of(before, cell);
      slack += costs_.cost_at(before) + step - costs_.cost_at(cell);
      if (slack > most_slack_ || !label(before, {slack, end})) return;
      cell = before;
      if ((moves_.exits(free_, cell) & set_of(back)) == 0) return;
    }
  }

  /// False if the cell is on an earlier level.
  bool label(Cell cell, Label offered) {
    const Node node = search_.cells_.number_of(cell);
    if (node < level_end_) return false;
    if (node == search_.labels_.size()) {
      search_.labels_.push_back(offered);
      if (search_.starts_.place_of(cell)) start_ = node;
    } else if (offered.slack < search_.labels_[node].slack) {
      search_.labels_[node] = offered;
    }
    return true;
  }

  TieSearch& search_;
  SquareMoves moves_;
  PlainSteps steps_;
  const BitGrid& free_;
  CostLabels& costs_;
  double most_slack_;
  /// Nodes are numbered level by level. Those from here on are of the level being made.
  Node level_end_ = 0;
  std::optional<Node> start_;
  Effort effort_;
};

std::optional<Path> TieSearch::find(CellSearch& cheapest, const IndexedGrid& grid, const Rule& rule,
                                    Ends ends, Effort& effort) {
  return find_among(cheapest.labels(), cheapest.label_ties(grid, rule, ends, effort), grid, rule,
                    ends);
}

std::optional<Path> TieSearch::find(BlockSearch& cheapest, const IndexedGrid& grid,
                                    const Rule& rule, Ends ends, const CostLandmarks* landmarks,
                                    Effort& effort) {
  return find_among(cheapest.labels(), cheapest.label_ties(grid, rule, ends, landmarks, effort),
                    grid, rule, ends);
}

template <class CostLabels>
std::optional<Path> TieSearch::find_among(CostLabels& costs, std::optional<double> least,
                                          const IndexedGrid& grid, const Rule& rule, Ends ends) {
  if (!least) return std::nullopt;
  if (std::isinf(*least)) return Path{};

  const double most_slack = slack_allowed(*least, grid.costs ? grid.costs->least() : 1);
  starts_.assign(ends.starts);
  cells_.reset(grid.shape);
  labels_.clear();
  for (const Cell goal : ends.goals) {
    const double slack = costs.cost_at(goal) - *least;
    if (slack > most_slack || cells_.number_of(goal) < labels_.size()) continue;
    labels_.push_back({slack, static_cast<Node>(labels_.size())});
  }
  return trace(Legs(*this, grid, rule, costs, most_slack).find_start());
}

Path TieSearch::trace(Node start) const {
  Path path{cells_[start]};
  for (Node node = start; labels_[node].next != node; node = labels_[node].next) {
    extend(path, cells_[labels_[node].next]);
  }
  return path;
}

}  // namespace gridroute::search
