// What a wire pays for its way across the board.
#pragma once

#include <utility>

#include "base/compiler.hpp"
#include "wires/board.hpp"
#include "wires/ground.hpp"

namespace gridroute::wires {

/// More than any wire can cost, and yet finite, so that it can be paid no times.
inline constexpr double prohibitive = 1e303;

/// What it pays besides the costs of its cells.
struct Prices {
  double bend = 0;
  double crossing = 0;
  /// For each cell that it runs along a wall.
  double hug = 0;
  /// For passing over the port of another net.
  double port = 0;
  /// For each claim on a lane that it takes.
  double claim = prohibitive;
  /// What each unit of a lane's toll adds to that. Half of it is due even without a claim.
  double toll = 0;
};

/// Each `index` is the lane's `Lane::index_in`.
class Tariff {
 public:
  Tariff(const Ground& ground, const Board& board, const Prices& prices)
      : ground_(ground), open_(ground.open()), uses_(board.uses()), prices_(prices) {}

  /// Of a step into a lane.
  [[GRIDROUTE_INLINE]] double of_step(Lane lane, std::size_t index) const {
    const Offset aside = step_along(other(lane.way));
    const bool hugs = is_wall(lane.cell + aside) || is_wall(lane.cell - aside);
    return ground_.cost(static_cast<std::int64_t>(index / 2)) + of_lane(index) +
           (hugs ? prices_.hug : 0) + (uses_[index ^ 1U].users != 0 ? prices_.crossing : 0);
  }
  /// Of turning into it.
  [[GRIDROUTE_INLINE]] double of_turn(std::size_t index) const {
    return prices_.bend + of_lane(index);
  }

  /// Of the way from a start up to a cell, but not into that.
  double of_first_stub(Cell port, Cell end) const {
    double price = of_port(port);
    for_each_lane(port, end, [&](Lane lane) {
      if (lane.cell == end) return;
      const std::size_t index = lane.index_in(ground_.shape());
      price += lane.cell == port ? uses_[index].claims * prices_.claim : of_step(lane, index);
    });
    return price;
  }
  /// Of the way to a goal from a cell.
  double of_last_stub(Cell port, Cell end) const {
    return of_first_stub(port, end) + ground_.cost(ground_.shape().index_of(port));
  }

  /// For a path that is not laid.
  double of_path(const Path& path) const {
    const Cell start = path.front();
    const Cell goal = path.back();
    if (path.size() == 1) return of_port(start);
    double price = of_first_stub(start, start + step_towards(start, path[1])) +
                   of_last_stub(goal, goal + step_towards(goal, path.rbegin()[1]));
    Cell last = start;
    for_each_lane(path, [&](Lane lane) {
      if (lane.cell == start || lane.cell == goal) return;
      const std::size_t index = lane.index_in(ground_.shape());
      price += lane.cell == std::exchange(last, lane.cell) ? of_turn(index) : of_step(lane, index);
    });
    return price;
  }

 private:
  [[GRIDROUTE_INLINE]] bool is_wall(Cell cell) const {
    return !open_[cell] && open_.shape().contains(cell);
  }

  [[GRIDROUTE_INLINE]] double of_lane(std::size_t index) const {
    const Board::Use use = uses_[index];
    if ((use.claims | use.toll | int{use.is_port}) == 0) return 0;
    return use.claims * prices_.claim + (use.claims + 0.5) * use.toll * prices_.toll +
           (use.is_port ? prices_.port : 0);
  }

  /// A wire shares its port with no other, not even with one that crosses it.
  double of_port(Cell port) const {
    const std::size_t index = Lane{port, Along::row}.index_in(ground_.shape());
    return uses_[index].users != 0 || uses_[index + 1].users != 0 ? prices_.claim : 0;
  }

  const Ground& ground_;
  const BitGrid& open_;
  const Board::Use* uses_;
  Prices prices_;
};

}  // namespace gridroute::wires
