#include "grid/links.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grid/grid_model.hpp"

namespace gridroute::grid {

void check_link(Shape shape, const Link& link) {
  // Low enough that no sum overflows, whatever the units.
  constexpr double largest_link_cost = 1e100;
  check_inside(shape, link.from, "link's start");
  check_inside(shape, link.to, "link's end");
  if (std::isnan(link.cost) || link.cost < 0 || link.cost > largest_link_cost) {
    reject(about(OptionName::links), "a link's cost must be from 0 to ", largest_link_cost,
           ", not ", fact("value", link.cost));
  }
  if (link.from == link.to)
    reject(about(OptionName::links), "a link leads from ", fact("cell", link.from), " to itself");
}

Links::Links(Shape shape, std::vector<Link> links) : given_(std::move(links)), ends_(shape) {
  const auto add = [this](Cell from, Cell to, double cost) {
    ways_[static_cast<int>(Travel::forwards)].push_back({from, to, cost});
    ways_[static_cast<int>(Travel::backwards)].push_back({to, from, cost});
  };
  for (const Link& link : given_) {
    try {
      check_link(shape, link);
    } catch (const InputError& error) {
      reject("link ", fact("link", &link - given_.data()), ": ", error.diagnostic());
    }
    add(link.from, link.to, link.cost);
    if (link.both_ways) add(link.to, link.from, link.cost);
    ends_.set(link.from);
    ends_.set(link.to);
  }
  for (std::vector<Way>& ways : ways_) {
    std::ranges::sort(ways);
    const auto cells = [](const Way& way) { return std::pair(way.from, way.to); };
    ways.erase(std::ranges::unique(ways, {}, cells).begin(), ways.end());
  }
}

std::span<const Links::Way> Links::look_up(Cell cell, Travel travel) const {
  return std::ranges::equal_range(ways(travel), cell, {}, &Way::from);
}

double Links::cost_between(Cell from, Cell to) const {
  return std::ranges::lower_bound(look_up(from, Travel::forwards), to, {}, &Way::to)->cost;
}

}  // namespace gridroute::grid
