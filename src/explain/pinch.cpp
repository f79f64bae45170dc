#include "explain/pinch.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "explain/crossing.hpp"
#include "explain/variations.hpp"
#include "grid/distances/clearance.hpp"
#include "planner/needs_of.hpp"
#include "planner/reachable.hpp"

namespace gridroute::explain {
namespace {

/// The cells on a course, or beside one of its steps, that are `open` and not `closed`.
std::vector<Cell> tight_cells(const Course& course, const Lattice& lattice, const BitGrid& open,
                              const BitGrid& closed) {
  std::vector<Cell> tight;
  const auto add = [&](Cell cell) {
    if (open[cell] && !closed[cell]) tight.push_back(cell);
  };
  add(course.waypoints.front());
  course.for_each_step(lattice, [&](Cell from, Cell to, Direction direction) {
    if (direction != no_direction && lattice.length_class(direction) > 0) {
      add(lattice.after(from, (direction + 1) % 8));
      add(lattice.after(from, is_knight_step(direction) ? direction % 8 : direction - 1));
    }
    add(to);
  });
  return tight;
}

/// The first of the tight cells of a route without which there is none.
Cell first_needed(std::span<const Cell> tight, const IndexedGrid& closed, Ends ends,
                  const Rule& rule) {
  const auto last_are_enough = [&](std::size_t count) {
    BitGrid free = closed.free().clone();
    for (const Cell cell : tight.last(count)) free.set(cell);
    check_deadline();
    return has_route(with_free_cells(closed, std::move(free)), ends, rule);
  };
  return tight[tight.size() - first_that<std::size_t>(0, tight.size(), last_are_enough)];
}

/// The clearances that are worth trying, numbered from 0 up to the grid's own. On square cells
/// those are the distances between cells, and on others they are evenly and finely spaced.
class Clearances {
 public:
  explicit Clearances(const GridModel& grid) : own_(grid.clearance_radius()) {
    const auto [rows, cols] = grid.shape;
    if (own_.spacing != nullptr) {
      own_.cells = std::min(own_.cells, (1.0 * rows + cols) * own_.spacing->greatest_stretch());
    } else {
      last_ = std::min(squared_within(own_.cells), squared_distance({0, 0}, {rows, cols}));
    }
  }

  std::int64_t last() const { return last_; }
  Radius operator[](std::int64_t number) const {
    const auto place = static_cast<double>(number);
    if (own_.spacing == nullptr) return {std::sqrt(place)};
    return {own_.cells * place / static_cast<double>(last_), own_.spacing};
  }

 private:
  Radius own_;
  std::int64_t last_ = std::int64_t{1} << 30;
};

IndexedGrid with_clearance(const IndexedGrid& grid, Radius radius, const Rule& rule) {
  check_deadline();
  if (rule.escape > 0)
    return changed(grid, [&](GridModel& model) { model.clearance = radius.cells; });
  // This spares drawing the zones again.
  BitGrid free = cleared(grid.free_before_clearance(), radius, grid.period());
  return with_free_cells(
      grid, grid.body == one_cell ? std::move(free) : room_for(grid.body, free, grid.period()));
}

}  // namespace

Cell narrowest_place(const IndexedGrid& open, const IndexedGrid& closed, Ends ends,
                     const Rule& given) {
  Rule rule = given;
  rule.bend_cost = 0;
  // A line gets wherever four moves do.
  if (rule.moves == Moves::any) rule.moves = Moves::four;
  const auto is_free = [&](Cell cell) { return closed.free()[cell]; };
  const bool covers_starts = std::ranges::none_of(ends.starts, is_free);
  const bool covers_goals = std::ranges::none_of(ends.goals, is_free);
  const bool by_regions = needs_of(open, rule).within(regions_decide + heading_needs);
  if (by_regions && rule.via.empty() && rule.escape == 0 && !covers_starts && !covers_goals) {
    const auto crossing =
        narrowest_crossing(open.free().clone(), closed.free(), ends, contact_under(rule));
    if (crossing) return *crossing;
  }
  const Course course = cheapest_course(open, ends, rule);
  const std::vector<Cell> tight =
      tight_cells(course, open.lattice(rule), open.free(), closed.free());
  // An escape may pass tight cells, so that none of them need be the one.
  if (rule.escape > 0) return tight.empty() ? course.waypoints.front() : tight[tight.size() / 2];
  if (covers_starts) return course.waypoints.front();
  return covers_goals ? course.waypoints.back() : first_needed(tight, closed, ends, rule);
}

Pinch find_pinch(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const Clearances clearances(grid);
  const auto with = [&](std::int64_t number) {
    return with_clearance(grid, clearances[number], rule);
  };
  const auto closing = first_that<std::int64_t>(0, clearances.last(), [&](std::int64_t number) {
    return !has_route(with(number), ends, rule);
  });
  return {clearances[closing].cells, narrowest_place(with(closing - 1), with(closing), ends, rule)};
}

}  // namespace gridroute::explain
