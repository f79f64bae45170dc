#include "wires/board.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridroute::wires {
namespace {

/// A wire can give way anywhere but at its ports.
constexpr int claims_of_a_port = 8;

}  // namespace

Board::Board(Shape shape, std::span<const Net> nets, const WireRule& rule)
    : shape_(shape),
      spacing_(rule.spacing),
      no_crossings_(rule.no_crossings),
      uses_(Buffer<Use>::sparse(2 * shape.area())),
      paths_(nets.size()),
      grips_(nets.size()) {
  for (const Net& net : nets) {
    for (const Along way : both_ways)
      at({net.start, way}).is_port = at({net.goal, way}).is_port = true;
  }
}

void Board::mark(NetId net, int sign) {
  const Path& path = paths_[net];
  if (path.empty()) return;
  const int claims = sign * static_cast<int>(grips_[net]);
  const NetId user = static_cast<NetId>(sign) * (net + 1);
  for_each_lane(path, [&](Lane lane) {
    at(lane).users += user;
    for_each_beside(lane, spacing_, shape_, [&](Lane near) { at(near).claims += claims; });
    if (no_crossings_) at(lane.crossing()).claims += claims;
  });
  for (const Along way : both_ways) {
    for (const Cell port : {path.front(), path.back()})
      at({port, way}).claims += claims_of_a_port * claims;
    if (path.size() == 1) at({path.front(), way}).users += user;
  }
}

void Board::lay(NetId net, Path path, Grip grip) {
  paths_[net] = std::move(path);
  grips_[net] = grip;
  mark(net, 1);
}

Path Board::lift(NetId net) {
  mark(net, -1);
  return std::exchange(paths_[net], {});
}

void Board::raise_tolls(const Path& path) {
  for_each_lane(path, [&](Lane lane) {
    Use& use = at(lane);
    if (use.claims != 0 && use.toll < std::numeric_limits<std::uint8_t>::max()) ++use.toll;
  });
}

bool Board::admits(const Path& path) const {
  bool is_free = true;
  for_each_lane(path, [&](Lane lane) { is_free = is_free && (*this)[lane].claims == 0; });
  for (const Cell port : {path.front(), path.back()}) {
    for (const Along way : both_ways) is_free = is_free && (*this)[{port, way}].users == 0;
  }
  return is_free;
}

std::vector<Clash> Board::clashes(const Path& path) const {
  std::vector<Clash> found;
  const auto meet = [&](NetId user, Cell cell) {
    if (user != 0 && std::ranges::find(found, user - 1, &Clash::rival) == found.end())
      found.push_back({user - 1, cell});
  };
  for (const Cell port : {path.front(), path.back()}) {
    for (const Along way : both_ways) meet((*this)[{port, way}].users, port);
  }
  for_each_lane(path, [&](Lane lane) {
    if ((*this)[lane].claims == 0) return;
    for_each_beside(lane, spacing_, shape_,
                    [&](Lane near) { meet((*this)[near].users, lane.cell); });
    const NetId user = (*this)[lane.crossing()].users;
    if (user == 0) return;
    const Path& across = paths_[user - 1];
    if (no_crossings_ || lane.cell == across.front() || lane.cell == across.back())
      meet(user, lane.cell);
  });
  return found;
}

std::int64_t Board::crossings() const {
  std::int64_t count = 0;
  for (NetId net = 0; net < paths_.size(); ++net) {
    for_each_lane(paths_[net],
                  [&](Lane lane) { count += (*this)[lane.crossing()].users > net + 1 ? 1 : 0; });
  }
  return count;
}

std::vector<NetId> Board::entwined_with(NetId net) const {
  std::vector<NetId> crossed;
  std::vector<NetId> entwined;
  for_each_lane(paths_[net], [&](Lane lane) {
    const NetId user = (*this)[lane.crossing()].users;
    if (user == 0 || user == net + 1) return;
    if (std::ranges::count(crossed, user) == 1) entwined.push_back(user - 1);
    crossed.push_back(user);
  });
  return entwined;
}

}  // namespace gridroute::wires
