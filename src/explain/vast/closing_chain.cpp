#include "explain/vast/closing_chain.hpp"

#include <algorithm>
#include <numeric>

#include "explain/cell_tree.hpp"
#include "explain/vast/fence.hpp"

namespace gridroute::explain {
namespace {

std::vector<Cell> all_of_ends(Ends ends) {
  std::vector<Cell> cells(ends.starts.begin(), ends.starts.end());
  cells.insert(cells.end(), ends.goals.begin(), ends.goals.end());
  return cells;
}

std::vector<ObstacleId> only_borders() {
  std::vector<ObstacleId> members(Obstacles::borders);
  std::iota(members.begin(), members.end(), 0);
  return members;
}

/// The borders and the members that stand.
std::vector<ObstacleId> members_in(const Fence& fence, const Fence::Standing& standing) {
  std::vector<ObstacleId> members = only_borders();
  for (std::size_t i = Obstacles::borders; i < standing.size(); ++i) {
    if (standing[i]) members.push_back(fence.members()[i]);
  }
  return members;
}

/// The obstacles round each free end's region, and one that holds each blocked end.
Fence fence_round(const Obstacles& obstacles, Ends ends) {
  std::vector<ObstacleId> members = only_borders();
  std::vector<Cell> free_ends;
  std::vector<Cell> blocked_ends;
  Effort effort;
  for (const Cell end : all_of_ends(ends)) {
    effort.spend(2 * Obstacles::work_of_a_ray);
    (obstacles.is_free(end) ? free_ends : blocked_ends).push_back(end);
  }
  CellTree unheld(blocked_ends);
  for (ObstacleId id = Obstacles::borders; id < obstacles.size(); ++id) {
    unheld.visit_within(obstacles[id], [&](std::size_t) {
      members.push_back(id);
      return true;
    });
  }
  const std::vector<Touch> touches = touches_round(obstacles, free_ends);
  for (const Touch& touch : touches) members.insert(members.end(), {touch.first, touch.second});
  std::ranges::sort(members);
  members.erase(std::ranges::unique(members).begin(), members.end());
  return {obstacles, std::move(members), touches, ends};
}

/// One touch for each pair of members that has any.
std::vector<Touch> touches_among(const Obstacles& obstacles, std::span<const ObstacleId> members) {
  std::vector<Touch> touches;
  for (std::size_t i = 0; i < members.size(); ++i) {
    check_deadline();
    const Octagon& first = obstacles[members[i]];
    const Octagon surroundings = first.grown();
    for (const ObstacleId second : members.first(i)) {
      const std::optional<Octagon> near = surroundings.intersection(obstacles[second]);
      if (!near) continue;
      const Cell cell = near->any_cell();
      const Cell beside = Octagon(cell, cell).grown().intersection(first).value().any_cell();
      touches.push_back({members[i], beside, second, cell});
    }
  }
  return touches;
}

/// Two sloping faces can shut in a diagonal of lone cells, so one touch a pair is too few for an
/// end that is such a cell. These are the touches between its neighbours.
void add_touches_beside(Cell end, const Obstacles& obstacles, std::span<const ObstacleId> members,
                        std::vector<Touch>& touches) {
  check_deadline();
  for (const Heading heading : straight_headings) {
    const Cell first_cell = end + step_of(heading);
    const Cell second_cell = end + step_of(turned(heading, 2));
    for (const ObstacleId first : members) {
      if (!obstacles[first].contains(first_cell)) continue;
      for (const ObstacleId second : members) {
        if (second == first || !obstacles[second].contains(second_cell)) continue;
        touches.push_back({first, first_cell, second, second_cell});
      }
    }
  }
}

std::vector<ObstacleId> pruned(const Obstacles& obstacles, std::vector<ObstacleId> chain,
                               Ends ends) {
  std::vector<Touch> touches = touches_among(obstacles, chain);
  for (const Cell end : all_of_ends(ends)) add_touches_beside(end, obstacles, chain, touches);
  const Fence fence(obstacles, std::move(chain), touches, ends);
  Fence::Standing standing(fence.members().size(), true);
  for (std::size_t tried = Obstacles::borders; tried < standing.size(); ++tried) {
    if (!standing[tried]) continue;
    standing[tried] = false;
    if (const std::optional<Fence::Standing> part = fence.closing_part(standing)) {
      standing = *part;
      std::fill_n(standing.begin(), Obstacles::borders, true);
    } else {
      standing[tried] = true;
    }
  }
  return members_in(fence, standing);
}

}  // namespace

std::optional<std::vector<std::size_t>> closing_chain(const Obstacles& obstacles, Ends ends) {
  const Fence fence = fence_round(obstacles, ends);
  const auto part = fence.closing_part(Fence::Standing(fence.members().size(), true));
  if (!part) return std::nullopt;
  std::vector<ObstacleId> chain = members_in(fence, *part);
  if (chain.size() <= Obstacles::borders + longest_pruned_chain) {
    chain = pruned(obstacles, std::move(chain), ends);
  }
  std::vector<std::size_t> zones;
  for (const ObstacleId id : std::span(chain).subspan(Obstacles::borders)) {
    zones.push_back(obstacles.zone_of(id));
  }
  return zones;
}

}  // namespace gridroute::explain
