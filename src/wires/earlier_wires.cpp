#include "wires/earlier_wires.hpp"

#include <map>
#include <set>
#include <utility>

namespace gridroute::wires {

EarlierWires::EarlierWires(Diagram& diagram, std::span<const Wire> previous) : diagram_(diagram) {
  std::map<std::pair<Cell, Cell>, const Path*> by_ports;
  std::set<std::pair<Cell, Cell>> losers;
  for (const Wire& wire : previous) {
    const Path& path = wire.route.waypoints;
    if (!path.empty()) by_ports.try_emplace({path.front(), path.back()}, &path);
    if (wire.contested) losers.insert({wire.net.start, wire.net.goal});
  }
  for (NetId id = 0; id < diagram.nets.size(); ++id) {
    const Net& net = diagram.nets[id];
    diagram.entries[id].has_lost = losers.contains({net.start, net.goal});
    auto found = by_ports.find({net.start, net.goal});
    if (found == by_ports.end()) found = by_ports.find({net.goal, net.start});
    if (found == by_ports.end()) continue;
    Path path = found->second->front() == net.start ? *found->second : reversed(*found->second);
    if (!diagram.ground.allows(net, path) || !diagram.board.admits(path)) continue;
    diagram.entries[id].is_kept = true;
    diagram.lay(id, path);
    laid_.push_back({id, std::move(path)});
  }
}

void EarlierWires::review() {
  // One that goes back may make room for another.
  for (bool has_any_gone_back = true; std::exchange(has_any_gone_back, false);) {
    for (const auto& [net, earlier] : laid_) {
      if (diagram_.board.path(net) == earlier) continue;
      Path moved = diagram_.board.lift(net);
      const bool fits = diagram_.board.admits(earlier);
      diagram_.entries[net].is_kept = fits;
      diagram_.lay(net, fits ? Path(earlier) : std::move(moved));
      has_any_gone_back = has_any_gone_back || fits;
    }
  }
}

}  // namespace gridroute::wires
