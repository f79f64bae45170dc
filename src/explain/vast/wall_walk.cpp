#include "explain/vast/wall_walk.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

namespace gridroute::explain {
namespace {

/// A free cell and the side on which its neighbour is blocked.
struct Stance {
  Cell cell;
  Heading wall;

  Cell wall_cell() const { return cell + step_of(wall); }
  Heading forward() const { return turned(wall, 2); }
};

class WallWalker {
 public:
  explicit WallWalker(const Obstacles& obstacles) : obstacles_(obstacles) {}

  /// North of an island's top lies another edge, and north of the outer edge's top that edge again.
  void climb_from(Cell cell) {
    for (std::optional<Cell> from = cell; from;) {
      const int steps = obstacles_.shoot(*from, Heading::north).steps;
      from = go_round({{from->row - steps, from->col}, Heading::north});
    }
  }

  std::vector<Touch> take_touches() { return std::move(touches_); }

 private:
  /// The top of the edge, or nothing if an earlier round has been there.
  std::optional<Cell> go_round(Stance stance) {
    ++round_;
    Cell top = stance.cell;
    for (ObstacleId held = obstacles_.beside(stance.cell, stance.wall); true;) {
      effort_.spend(8 * Obstacles::work_of_a_ray);
      const std::int64_t key =
          obstacles_.shape().index_of(stance.cell) * 8 + number_of(stance.wall);
      const auto [visit, is_new] = rounds_.try_emplace(key, round_);
      if (!is_new) return visit->second == round_ ? std::optional(top) : std::nullopt;
      top = std::min(top, stance.cell);
      const Stance last = slid(stance, obstacles_[held]);
      stance = stepped(last);
      const ObstacleId next = obstacles_.beside(stance.cell, stance.wall);
      if (next != held) touches_.push_back({held, last.wall_cell(), next, stance.wall_cell()});
      held = next;
    }
  }

  /// As far along the face of `held` as it goes and the way is free.
  Stance slid(Stance from, const Octagon& held) const {
    const bool slopes = held.contains(from.cell + step_of(from.forward()));
    const Heading heading = slopes ? turned(from.forward(), 1) : from.forward();
    const int free = slopes ? obstacles_.stairs(from.cell, opposite(from.wall), from.forward())
                            : obstacles_.shoot(from.cell, heading).steps;
    const int steps = std::min(free, held.steps_within(from.wall_cell(), heading));
    return {from.cell + step_of(heading) * steps, from.wall};
  }

  /// One cell's side farther: into a corner, straight on, or round a corner.
  Stance stepped(Stance from) const {
    if (obstacles_.shoot(from.cell, from.forward()).steps == 0) return {from.cell, from.forward()};
    const Stance ahead{from.cell + step_of(from.forward()), from.wall};
    if (obstacles_.shoot(ahead.cell, ahead.wall).steps == 0) return ahead;
    return {ahead.wall_cell(), opposite(from.forward())};
  }

  const Obstacles& obstacles_;
  std::vector<Touch> touches_;
  /// For each stance taken, the round that took it.
  std::unordered_map<std::int64_t, int> rounds_;
  int round_ = 0;
  Effort effort_;
};

}  // namespace

std::vector<Touch> touches_round(const Obstacles& obstacles, std::span<const Cell> cells) {
  WallWalker walker(obstacles);
  for (const Cell cell : cells) walker.climb_from(cell);
  return walker.take_touches();
}

}  // namespace gridroute::explain
