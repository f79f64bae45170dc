#include "wires/earlier_wires.hpp"

#include <map>
#include <utility>

namespace gridroute::wires {

EarlierWires::EarlierWires(Diagram& diagram, std::span<const Wire> previous) : diagram_(diagram) {
  std::map<std::pair<Cell, Cell>, const Path*> by_ports;
  for (const Wire& wire : previous) {
    const Path& path = wire.route.waypoints;
    if (!path.empty()) by_ports.try_emplace({path.front(), path.back()}, &path);
  }
  for (NetId id = 0; id < diagram.nets.size(); ++id) {
    const Net& net = diagram.nets[id];
    const auto found = by_ports.find({net.start, net.goal});
    if (found == by_ports.end()) continue;
    const Path& path = *found->second;
    if (!diagram.ground.allows(net, path) || !diagram.board.admits(path)) continue;
    diagram.entries[id].is_kept = true;
    diagram.lay(id, path);
    laid_.push_back({id, &path});
  }
}

void EarlierWires::review() {
  for (const auto [net, earlier] : laid_) {
    if (diagram_.board.path(net) == *earlier) continue;
    Path moved = diagram_.board.lift(net);
    const bool fits = diagram_.board.admits(*earlier);
    diagram_.entries[net].is_kept = fits;
    diagram_.lay(net, fits ? Path(*earlier) : std::move(moved));
  }
}

}  // namespace gridroute::wires
