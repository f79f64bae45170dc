#include "explain/pinch.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "explain/crossing.hpp"
#include "explain/variations.hpp"
#include "grid/clearance.hpp"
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

/// The grid with a clearance whose square is this.
IndexedGrid with_clearance(const IndexedGrid& grid, std::int64_t squared, const Rule& rule) {
  check_deadline();
  if (rule.escape > 0) {
    return changed(
        grid, [&](GridModel& model) { model.clearance = std::sqrt(static_cast<double>(squared)); });
  }
  // This spares drawing the zones again.
  BitGrid free = cleared(grid.free_before_clearance(), squared, grid.period());
  return with_free_cells(
      grid, grid.body == one_cell ? std::move(free) : room_for(grid.body, free, grid.period()));
}

}  // namespace

Cell narrowest_place(const IndexedGrid& open, const IndexedGrid& closed, Ends ends,
                     const Rule& given) {
  Rule rule = given;
  rule.bend_cost = 0;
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
  const std::int64_t farthest = squared_distance({0, 0}, {grid.shape.rows, grid.shape.cols});
  const auto closes = [&](auto squared) {
    return !has_route(with_clearance(grid, squared, rule), ends, rule);
  };
  const auto closing =
      first_that<std::int64_t>(0, std::min(squared_within(grid.clearance), farthest), closes);
  return {std::sqrt(static_cast<double>(closing)),
          narrowest_place(with_clearance(grid, closing - 1, rule),
                          with_clearance(grid, closing, rule), ends, rule)};
}

}  // namespace gridroute::explain
