#include "search/journeys/outlook.hpp"

#include <algorithm>

namespace gridroute::search {

Outlook::Outlook(const IndexedGrid& grid, const Rule& rule, const AnyModel& model,
                 const Objective& objective, Ends ends)
    : after_next_(rule.via.size() + 1) {
  goals_.assign(ends.goals);
  for (const Cell& stop : rule.via) {
    check_deadline();
    heuristics_.push_back(model.heuristic({&stop, 1}, std::nullopt));
  }
  if (!ends.goals.empty())
    heuristics_.push_back(model.heuristic(ends.goals, objective.only_arrival()));
  for (std::size_t stop = rule.via.size(); stop-- > 0;)
    after_next_[stop] =
        to_next(stop + 1, rule.via[stop], no_direction).cost + after_next_[stop + 1];

  const auto is_free = [&](Cell goal) { return grid.free()[goal]; };
  if (ends.goals.empty() || std::ranges::any_of(ends.goals, is_free)) return;
  const DirectionSet back =
      rule.arrives().empty() ? every_direction : opposite(rule.arrives()).bits();
  const Fringe::Way* const way =
      tails_.emplace(grid, rule, ends.goals, ends.escape.tail, Travel::backwards, back)
          .settle_free();
  least_tail_ = way != nullptr ? std::optional(way->length) : std::nullopt;
}

std::optional<Tally> Outlook::least_tail_from(Cell cell) const {
  if (!tails_ || is_goal(cell)) return Tally{};
  const Fringe::Way* const way = tails_->way_to(cell);
  return way != nullptr ? way->length : least_tail_;
}

}  // namespace gridroute::search
