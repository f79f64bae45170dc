// The ways that an escape could take out of some ends: the shortest to each cell, and of those the
// cheapest. It is Dijkstra's search, and goes only as far as it is asked to.
// Memory: about 100 bytes for each cell that it meets.
#pragma once

#include <cstdint>
#include <optional>
#include <queue>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "base/effort.hpp"
#include "grid/any_model.hpp"
#include "grid/course.hpp"
#include "index/indexed_grid.hpp"
#include "search/journeys/tally.hpp"

namespace gridroute::search {

class Fringe {
 public:
  using Id = std::uint32_t;

  struct Way {
    Cell cell;
    Tally length;
    double cost;
    /// The way to the cell before; for an end, its own.
    Id before;
    Direction came;
  };

  /// No way is longer than `limit`. If the first step must have one of some directions, the ends
  /// themselves have no way until one leads back to them. The grid and the rule must outlive this.
  Fringe(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> ends, double limit,
         Travel travel, DirectionSet first_steps = every_direction);

  /// Settles the nearest cell that is left, unless its way is longer than `length`. Gives the way.
  const Way* settle_next(double length = HUGE_VAL);
  /// Goes on to the next free cell. Null if there is none.
  const Way* settle_free();
  bool is_complete() const { return waiting_.empty(); }

  /// Null unless the cell is settled. Like the others, it lasts until the next cell is.
  const Way* way_to(Cell cell) const;
  /// In the order in which the route takes its cells.
  Course course_of(const Way& way) const;

 private:
  void offer_steps(Id from, DirectionSet wanted);
  void offer(const Way& way);

  const IndexedGrid& grid_;
  AnyModel model_;
  double limit_;
  Travel travel_;
  std::vector<Way> ways_;
  std::unordered_map<std::int64_t, Id> settled_;
  /// By length and cost.
  using Turn = std::tuple<double, double, Id>;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> waiting_;
  Effort effort_;
};

/// Calls `visit` with each step that an escape may take from a cell, and with whether any route
/// could take it.
template <class Visit>
void for_each_escape_step(const IndexedGrid& grid, const AnyModel& model, Cell from,
                          DirectionSet wanted, Visit visit) {
  const BitGrid& free = grid.free();
  const DirectionSet ordinary = free[from] ? model.moves.exits(free, from) : 0;
  model.for_each_step(
      grid.off_the_walls(), from, wanted & ~set_of(no_direction),
      [&](Step<Cell> step) { visit(step, (ordinary & set_of(step.direction)) != 0); });
  if (free[from] && (wanted & set_of(no_direction)) != 0)
    model.for_each_link(free, from, [&](Step<Cell> link) { visit(link, true); });
}

}  // namespace gridroute::search
