// Decides whether some obstacles close the way, from their touches alone. A loop of touches parts
// two cells if the rays east from them cross it an odd number of times in all.
// Time: the touches, for each loop that it takes to part every start from every goal.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "explain/vast/wall_walk.hpp"
#include "grid/path.hpp"

namespace gridroute::explain {

class Fence {
 public:
  /// For each obstacle of the fence, in order, whether it stands.
  using Standing = std::vector<bool>;

  /// `members` are sorted, and include those of each touch. The ends may be blocked.
  Fence(const Obstacles& obstacles, std::vector<ObstacleId> members, std::span<const Touch> touches,
        Ends ends);

  std::span<const ObstacleId> members() const { return members_; }

  /// Some of the standing obstacles that close the way by themselves, by holding ends or by loops
  /// round them; nothing if a start and a goal remain joined.
  std::optional<Standing> closing_part(const Standing& standing) const;

 private:
  using Member = std::uint32_t;

  /// A line through blocked cells only, from a fixed cell of one member to that of another.
  struct Rail {
    Member from;
    Member to;
    std::array<Cell, 4> line;

    bool crosses_ray_from(Cell cell) const;
  };
  using Loop = std::vector<const Rail*>;

  /// A member's place in a tree of rails.
  struct Visit {
    int depth = -1;
    bool odd = false;
    const Rail* by = nullptr;
  };

  struct End {
    Cell cell;
    std::vector<Member> holders;
  };

  /// Ends that no loop has parted yet.
  struct Group {
    std::vector<Cell> starts;
    std::vector<Cell> goals;
  };

  Member member_of(ObstacleId id) const;
  std::vector<End> with_holders(const Obstacles& obstacles, std::span<const Cell> cells) const;
  /// The ends that nothing standing holds. A holder of each of the others joins `part`.
  static std::vector<Cell> loose(std::span<const End> ends, const Standing& standing,
                                 Standing& part);
  static Loop loop_closed_by(const Rail& rail, std::span<const Visit> visits);
  /// Empty if there is none.
  Loop loop_between(Cell start, Cell goal, const Standing& standing) const;

  std::vector<ObstacleId> members_;
  /// By the member that they leave.
  std::vector<std::vector<Rail>> rails_;
  std::vector<End> starts_;
  std::vector<End> goals_;
};

}  // namespace gridroute::explain
