#include "wires/bundles.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "wires/move.hpp"

namespace gridroute::wires {
namespace {

using PathPair = std::array<Path, 2>;
/// A leg of each. Leg i runs from waypoint i to the next.
using LegPair = std::array<std::ptrdiff_t, 2>;

/// The legs that cross, in the order of the first path's.
std::vector<LegPair> crossing_legs(const PathPair& paths) {
  const auto box = [](const Path& path, std::ptrdiff_t leg) {
    return Window::around({&path[leg], 2});
  };
  const auto overlap = [](Span a, Span b) { return a.first <= b.last && b.first <= a.last; };
  std::vector<LegPair> legs;
  for (std::ptrdiff_t first = 0; first + 1 < std::ssize(paths[0]); ++first) {
    for (std::ptrdiff_t second = 0; second + 1 < std::ssize(paths[1]); ++second) {
      const Window a = box(paths[0], first);
      const Window b = box(paths[1], second);
      if (overlap(a.rows, b.rows) && overlap(a.cols, b.cols)) legs.push_back({first, second});
    }
  }
  return legs;
}

/// Each of the legs `from` these `to` those takes the place of its partner. Nothing unless they
/// pair off, and lie between other legs.
std::optional<PathPair> exchanged(PathPair paths, LegPair from, LegPair to) {
  for (const std::size_t i : {0, 1}) {
    if (from.at(i) == 0 || from.at(i) > to.at(i) || to.at(i) + 2 >= std::ssize(paths.at(i)))
      return {};
  }
  if (to[0] - from[0] != to[1] - from[1]) return {};
  for (LegPair leg = from; leg[0] <= to[0]; ++leg[0], ++leg[1]) {
    const auto place = paths[0][leg[0]].row == paths[0][leg[0] + 1].row ? &Cell::row : &Cell::col;
    for (const std::ptrdiff_t end : {0, 1})
      std::swap(paths[0][leg[0] + end].*place, paths[1][leg[1] + end].*place);
  }
  return paths;
}

/// The exchanges that may remove two successive crossings of paths that run the same way.
std::vector<PathPair> exchanges_of(const PathPair& paths) {
  const std::vector<LegPair> crossings = crossing_legs(paths);
  std::vector<PathPair> found;
  for (std::size_t i = 1; i < crossings.size(); ++i) {
    // At a crossing, one of the two has already turned the corner.
    const auto [a, b] = crossings[i - 1];
    const auto [last_a, last_b] = crossings[i];
    for (const LegPair from : {LegPair{a + 1, b}, LegPair{a, b + 1}}) {
      for (const LegPair to : {LegPair{last_a - 1, last_b}, LegPair{last_a, last_b - 1}}) {
        if (auto pair = exchanged(paths, from, to)) found.push_back(std::move(*pair));
      }
    }
  }
  return found;
}

/// True if the two wires are better so, and have been laid so.
bool try_laying(Diagram& diagram, std::array<NetId, 2> nets, PathPair paths) {
  Move move(diagram);
  for (const NetId net : nets) move.lift(net);
  for (const std::size_t i : {0, 1}) {
    Path& path = paths.at(i);
    if (!diagram.ground.allows(diagram.nets[nets.at(i)], path) || !diagram.board.admits(path))
      return false;
    move.lay(std::move(path));
  }
  if (move.gain() <= diagram.prices.crossing) return false;
  move.commit();
  return true;
}

bool try_changing_places(Diagram& diagram, NetId first, NetId second) {
  PathPair paths{diagram.board.path(first), diagram.board.path(second)};
  diagram.search.count(std::int64_t{10} * std::ssize(paths[0]) * std::ssize(paths[1]));
  for (const bool is_reversed : {false, true}) {
    if (is_reversed) std::ranges::reverse(paths[1]);
    for (PathPair& pair : exchanges_of(paths)) {
      if (is_reversed) std::ranges::reverse(pair[1]);
      if (try_laying(diagram, {first, second}, std::move(pair))) return true;
    }
  }
  return false;
}

}  // namespace

bool sort_bundles(Diagram& diagram, std::vector<NetId> nets, Work budget) {
  bool has_gained = false;
  while (!nets.empty()) {
    for (const NetId net : std::exchange(nets, {})) {
      for (const NetId other : diagram.board.entwined_with(net)) {
        if (diagram.search.work() > budget) return has_gained;
        if (diagram.entries[other].is_kept || !try_changing_places(diagram, net, other)) continue;
        nets.insert(nets.end(), {net, other});
        has_gained = true;
      }
    }
    std::ranges::sort(nets);
    nets.erase(std::ranges::unique(nets).begin(), nets.end());
  }
  return has_gained;
}

}  // namespace gridroute::wires
