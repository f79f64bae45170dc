#include "planner/reachable.hpp"

#include <algorithm>
#include <queue>
#include <vector>

#include "grid/moves/move_table.hpp"
#include "index/regions.hpp"

namespace gridroute {
namespace {

/// For each region, whether it holds a start.
std::vector<bool> regions_with(std::span<const Cell> starts, const IndexedGrid& grid,
                               const Regions& regions) {
  std::vector<bool> held(regions.count());
  for (const Cell start : starts) {
    if (grid.free()[start]) held[regions.of(start)] = true;
  }
  return held;
}

BitGrid cells_of_regions(const IndexedGrid& grid, std::span<const Cell> starts, Contact contact) {
  const auto& runs = grid.runs();
  const Regions& regions = grid.regions(contact);
  const std::vector<bool> held = regions_with(starts, grid, regions);
  BitGrid cells(grid.shape);
  for (int row = 0; row < grid.shape.rows; ++row) {
    for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
      if (held[regions.of(id)]) cells.set(row, {runs[id].first, runs[id].last});
    }
  }
  return cells;
}

/// A flood that never reverses on the spot, so it cannot back out of a dead end. It leaves each
/// cell by each heading at most once.
class OnwardFlood {
 public:
  OnwardFlood(const IndexedGrid& grid, const Rule& rule)
      : free_(grid.free()),
        rule_(rule),
        moves_(move_table(rule)),
        taken_(grid.shape.area()),
        reached_(grid.shape) {}

  BitGrid from(std::span<const Cell> starts) && {
    for (const Cell start : starts) {
      if (!free_[start]) continue;
      reached_.set(start);
      offer(start, rule_.leave ? only(*rule_.leave) : any);
    }
    for (; !waiting_.empty(); waiting_.pop()) {
      const auto [cell, exits] = waiting_.front();
      for_each_bit(exits, [this, from = cell](int number) { step(from, all_headings[number]); });
    }
    return std::move(reached_);
  }

 private:
  static constexpr HeadingSet any = 0xFF;

  struct Departure {
    Cell cell;
    HeadingSet exits;
  };

  void offer(Cell cell, HeadingSet exits) {
    HeadingSet& taken = taken_[free_.shape().index_of(cell)];
    const HeadingSet untaken = exits & ~taken & moves_.legal[surroundings_of(free_, cell)];
    if (untaken != 0) waiting_.push({cell, untaken});
    taken |= untaken;
  }

  void step(Cell from, Heading heading) {
    const Cell to = from + step_of(heading);
    if (rule_.arrive.value_or(heading) == heading) reached_.set(to);
    offer(to, any ^ only(opposite(heading)));
  }

  const BitGrid& free_;
  const Rule& rule_;
  const MoveTable& moves_;
  Buffer<HeadingSet> taken_;
  BitGrid reached_;
  std::queue<Departure> waiting_;
};

}  // namespace

BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule) {
  if (rule.leave || rule.arrive) return OnwardFlood(grid, rule).from(starts);
  return cells_of_regions(grid, starts, contact_under(rule));
}

bool has_route(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const Regions& regions = grid.regions(contact_under(rule));
  const std::vector<bool> held = regions_with(ends.starts, grid, regions);
  const auto is_joined = [&](Cell goal) { return grid.free()[goal] && held[regions.of(goal)]; };
  if (std::ranges::none_of(ends.goals, is_joined)) return false;
  if (!rule.leave && !rule.arrive) return true;
  const BitGrid reached = reachable_cells(grid, ends.starts, rule);
  return std::ranges::any_of(ends.goals, [&](Cell goal) { return reached[goal]; });
}

}  // namespace gridroute
