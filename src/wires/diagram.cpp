#include "wires/diagram.hpp"

#include <algorithm>

namespace gridroute::wires {
namespace {

/// In `Ground::unit`s. They have few bits, so that among whole costs of up to some thousands the
/// sums stay exact. A crossing weighs more than the two bends that would avoid it.
constexpr double tie_of_a_bend = 0x1p-22;
constexpr double tie_of_a_crossing = 2.5 * tie_of_a_bend;
constexpr double tie_of_a_hug = 0x1p-38;

/// A search looks at least so many cells to each side of the wire that it replaces. A long wire's
/// looks further, as long as one search for each net would cover no more than so many cells.
constexpr std::int64_t least_reach = 16;
constexpr std::int64_t most_cells_a_round = 1'000'000;

Prices prices_of(const WireRule& rule, double side, double unit) {
  const double bend = rule.bend_cost / side;
  const double crossing = rule.no_crossings ? 0 : rule.crossing_cost / side;
  return {.bend = bend + tie_of_a_bend * unit,
          .crossing = crossing + tie_of_a_crossing * unit,
          .hug = tie_of_a_hug * unit,
          .port = 64 * unit + 4 * (bend + crossing)};
}

}  // namespace

Diagram::Diagram(const IndexedGrid& grid, std::span<const Net> all_nets, const WireRule& given)
    : nets(all_nets),
      rule(given),
      bend_cost(rule.bend_cost / grid.cell_side(rule.units)),
      ground(grid, rule.margin),
      board(grid.shape, nets, rule),
      search(ground, board),
      prices(prices_of(rule, grid.cell_side(rule.units), ground.unit())),
      tolerance(prices.hug / 2) {
  entries.reserve(nets.size());
  for (const Net& net : nets) entries.push_back({ground.stubs_of(net)});
}

void Diagram::set_alone(NetId net, Path path) {
  total_steps_ += steps_of(path);
  entries[net].least_cost = ground.cost_of(path) + bends_of(path) * bend_cost;
  total_cost_ += entries[net].least_cost;
  entries[net].alone = std::move(path);
}

std::vector<NetId> Diagram::routable() const {
  std::vector<NetId> found;
  for (NetId net = 0; net < nets.size(); ++net) {
    if (!entries[net].alone.empty()) found.push_back(net);
  }
  std::ranges::stable_sort(found, {}, [&](NetId net) { return entries[net].least_cost; });
  return found;
}

std::vector<NetId> Diagram::missing() const {
  std::vector<NetId> found = routable();
  std::erase_if(found, [&](NetId net) { return !board.path(net).empty(); });
  return found;
}

bool Diagram::is_perfect(NetId net) {
  count_relaying(board.path(net));
  Path path = board.lift(net);
  const double ties = bends_of(entries[net].alone) * (prices.bend - bend_cost);
  const bool is_as_alone = price_of(path, prices) <= entries[net].least_cost + ties + tolerance;
  lay(net, std::move(path));
  return is_as_alone;
}

double Diagram::usual_price() const {
  const double step = total_cost_ / static_cast<double>(std::max<std::int64_t>(total_steps_, 1));
  return std::max(step, ground.unit()) + prices.crossing / 10;
}

Path Diagram::find_near(NetId net, const Path& path, const Prices& paid, double limit, int daring) {
  const std::int64_t affordable = most_cells_a_round / (2 * total_steps_ + 1);
  const std::int64_t reach = least_reach + std::min(steps_of(path) / 2, affordable) +
                             std::int64_t{daring + 2} * (rule.spacing + 2);
  const Scope scope{limit, &path, static_cast<int>(std::min<std::int64_t>(reach, max_side))};
  return search.find(nets[net], entries[net].stubs, paid, scope);
}

}  // namespace gridroute::wires
