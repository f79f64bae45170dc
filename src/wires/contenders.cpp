#include "wires/contenders.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace gridroute::wires {
namespace {

/// The lanes that any wire of a net must take, besides both of each port's.
std::vector<Lane> forced_lanes(const Diagram& diagram, NetId net) {
  std::vector<Lane> lanes;
  if (!diagram.ground.short_cuts(diagram.nets[net]).empty()) return lanes;
  const Stubs& stubs = diagram.entries[net].stubs;
  for (const std::vector<Stub>* const choice : {&stubs.leaving, &stubs.arriving}) {
    if (choice->size() != 1) continue;
    const auto [port, gate] = choice->front();
    for_each_lane(port, gate, [&](Lane lane) { lanes.push_back(lane); });
  }
  return lanes;
}

}  // namespace

std::vector<NetId> contenders(const Diagram& diagram) {
  const Shape shape = diagram.ground.shape();
  std::unordered_set<std::size_t> taken;
  std::unordered_set<std::int64_t> ports;
  Effort effort;
  const auto is_taken = [&](Lane lane) { return taken.contains(lane.index_in(shape)); };
  const auto is_barred = [&](Lane lane) {
    effort.spend(20 * (2 * diagram.rule.spacing + 3));
    bool is_near = false;
    for_each_beside(lane, diagram.rule.spacing, shape,
                    [&](Lane near) { is_near = is_near || is_taken(near); });
    return is_near || ports.contains(shape.index_of(lane.cell)) ||
           (diagram.rule.no_crossings && is_taken(lane.crossing()));
  };
  const auto is_in_use = [&](Cell port) {
    return ports.contains(shape.index_of(port)) || is_taken({port, Along::row}) ||
           is_taken({port, Along::column});
  };

  std::vector<NetId> nets = diagram.routable();
  std::erase_if(nets, [&](NetId net) {
    return diagram.entries[net].has_lost && diagram.board.path(net).empty();
  });
  std::ranges::stable_sort(nets, {}, [&](NetId net) {
    return std::pair(!diagram.entries[net].is_kept, diagram.board.path(net).empty());
  });
  std::vector<NetId> chosen;
  for (const NetId net : nets) {
    const std::vector<Lane> lanes = forced_lanes(diagram, net);
    const Cell start = diagram.nets[net].start;
    const Cell goal = diagram.nets[net].goal;
    if (is_in_use(start) || is_in_use(goal) || std::ranges::any_of(lanes, is_barred)) continue;
    for (const Lane lane : lanes) taken.insert(lane.index_in(shape));
    ports.insert({shape.index_of(start), shape.index_of(goal)});
    chosen.push_back(net);
  }
  return chosen;
}

}  // namespace gridroute::wires
