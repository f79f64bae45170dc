#include "explain/vast/fence.hpp"

#include <algorithm>
#include <utility>

#include "explain/cell_tree.hpp"

namespace gridroute::explain {

bool Fence::Rail::crosses_ray_from(Cell cell) const {
  bool odd = false;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const auto [top, bottom] = std::minmax(line[i - 1], line[i]);
    if (cell.row < top.row || cell.row >= bottom.row) continue;
    const Offset piece = bottom - top;
    const Offset to_cell = cell - top;
    odd ^= std::int64_t{piece.cols} * to_cell.rows > std::int64_t{to_cell.cols} * piece.rows;
  }
  return odd;
}

Fence::Fence(const Obstacles& obstacles, std::vector<ObstacleId> members,
             std::span<const Touch> touches, Ends ends)
    : members_(std::move(members)),
      rails_(members_.size()),
      starts_(with_holders(obstacles, ends.starts)),
      goals_(with_holders(obstacles, ends.goals)) {
  Effort effort;
  for (const Touch& touch : touches) {
    effort.spend(200);
    Rail rail{member_of(touch.first),
              member_of(touch.second),
              {obstacles[touch.first].any_cell(), touch.first_cell, touch.second_cell,
               obstacles[touch.second].any_cell()}};
    rails_[rail.from].push_back(rail);
    std::swap(rail.from, rail.to);
    rails_[rail.from].push_back(rail);
  }
}

Fence::Member Fence::member_of(ObstacleId id) const {
  return static_cast<Member>(std::ranges::lower_bound(members_, id) - members_.begin());
}

std::vector<Fence::End> Fence::with_holders(const Obstacles& obstacles,
                                            std::span<const Cell> cells) const {
  std::vector<End> ends;
  ends.reserve(cells.size());
  for (const Cell cell : cells) ends.push_back({cell, {}});
  CellTree tree(cells);
  for (Member member = 0; member < members_.size(); ++member) {
    tree.visit_within(obstacles[members_[member]], [&](std::size_t end) {
      ends[end].holders.push_back(member);
      return false;
    });
  }
  return ends;
}

std::vector<Cell> Fence::loose(std::span<const End> ends, const Standing& standing,
                               Standing& part) {
  std::vector<Cell> cells;
  for (const End& end : ends) {
    const auto holder =
        std::ranges::find_if(end.holders, [&](Member one) { return standing[one]; });
    if (holder == end.holders.end()) {
      cells.push_back(end.cell);
    } else {
      part[*holder] = true;
    }
  }
  return cells;
}

Fence::Loop Fence::loop_closed_by(const Rail& rail, std::span<const Visit> visits) {
  Loop loop{&rail};
  for (Member a = rail.from, b = rail.to; a != b; a = loop.back()->from) {
    if (visits[a].depth < visits[b].depth) std::swap(a, b);
    loop.push_back(visits[a].by);
  }
  return loop;
}

// Breadth first, so that the loop is short. Each member gets the parity of the crossings on the way
// from its root, and a rail that disagrees closes an odd loop.
Fence::Loop Fence::loop_between(Cell start, Cell goal, const Standing& standing) const {
  std::vector<Visit> visits(members_.size());
  std::vector<Member> queue;
  for (Member root = 0; root < members_.size(); ++root) {
    if (!standing[root] || visits[root].depth >= 0) continue;
    visits[root].depth = 0;
    queue = {root};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Visit from = visits[queue[next]];
      for (const Rail& rail : rails_[queue[next]]) {
        if (!standing[rail.to]) continue;
        const bool odd = from.odd != (rail.crosses_ray_from(start) != rail.crosses_ray_from(goal));
        if (visits[rail.to].depth < 0) {
          visits[rail.to] = {from.depth + 1, odd, &rail};
          queue.push_back(rail.to);
        }
        if (visits[rail.to].odd != odd) return loop_closed_by(rail, visits);
      }
    }
  }
  return {};
}

std::optional<Fence::Standing> Fence::closing_part(const Standing& standing) const {
  Standing part(members_.size());
  std::vector<Group> groups{{loose(starts_, standing, part), loose(goals_, standing, part)}};
  while (!groups.empty()) {
    const Group group = std::move(groups.back());
    groups.pop_back();
    if (group.starts.empty() || group.goals.empty()) continue;
    check_deadline();
    const Loop loop = loop_between(group.starts[0], group.goals[0], standing);
    if (loop.empty()) return std::nullopt;
    for (const Rail* rail : loop) part[rail->from] = part[rail->to] = true;
    const auto side_of = [&](Cell cell) {
      const auto crosses = [&](const Rail* rail) { return rail->crosses_ray_from(cell); };
      return std::ranges::count_if(loop, crosses) % 2;
    };
    std::array<Group, 2> sides;
    for (const Cell start : group.starts) sides.at(side_of(start)).starts.push_back(start);
    for (const Cell goal : group.goals) sides.at(side_of(goal)).goals.push_back(goal);
    groups.insert(groups.end(), sides.begin(), sides.end());
  }
  return part;
}

}  // namespace gridroute::explain
