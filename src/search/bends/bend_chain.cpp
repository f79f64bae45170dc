#include "search/bends/bend_chain.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "grid/moves/direction.hpp"

namespace gridroute::search {
namespace {

int turns_between(Heading before, Heading after) {
  return bends_between(number_of(before), number_of(after), number_of(opposite(before)));
}

/// The bends beyond the fewest of arriving so and then setting off with `next`; 9 if it cannot be.
int bends_to_go_on(const BendFlood::Arrivals& arrivals, Heading came, Heading next) {
  const auto& arrival = arrivals[number_of(came) / 2];
  return arrival ? arrival->more_bends + turns_between(came, next) : 9;
}

Heading best_arrival(const BendFlood::Arrivals& arrivals, Heading next) {
  return std::ranges::min(straight_headings, {},
                          [&](Heading came) { return bends_to_go_on(arrivals, came, next); });
}

}  // namespace

Path path_by_bend_chain(BendFlood& flood, const Tiles& tiles, const Rule& rule, Ends ends) {
  Path places{ends.starts[0]};
  places.insert(places.end(), rule.via.begin(), rule.via.end());
  places.push_back(ends.goals[0]);
  places.erase(std::ranges::unique(places).begin(), places.end());

  BendFlood::Turns turns{};
  std::ranges::transform(straight_headings, turns.begin(), [&](Heading next) {
    return turns_between(rule.facing.value_or(next), next);
  });
  std::vector<BendFlood::Arrivals> stretches;
  for (std::size_t i = 1; i < places.size(); ++i) {
    const auto& arrivals =
        stretches.emplace_back(flood.find_arrivals(tiles, places[i - 1], turns, places[i]));
    if (std::ranges::none_of(arrivals, [](const auto& arrival) { return arrival.has_value(); }))
      return {};
    std::ranges::transform(straight_headings, turns.begin(), [&](Heading next) {
      return bends_to_go_on(arrivals, best_arrival(arrivals, next), next);
    });
  }

  Path back{places.back()};
  Heading next = straight_headings[std::ranges::min_element(turns) - turns.begin()];
  for (const BendFlood::Arrivals& arrivals : std::views::reverse(stretches)) {
    const Path& path = arrivals[number_of(best_arrival(arrivals, next)) / 2]->path;
    back.insert(back.end(), path.rbegin() + 1, path.rend());
    next = heading_of(step_towards(path[0], path[1]));
  }
  return reversed(std::move(back));
}

}  // namespace gridroute::search
