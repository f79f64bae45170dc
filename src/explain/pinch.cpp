#include "explain/pinch.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "explain/crossing.hpp"
#include "grid/clearance.hpp"
#include "planner/answer.hpp"
#include "planner/reachable.hpp"

namespace gridroute::explain {
namespace {

/// The least number above `fails` for which `works` is true, as it is for `last`.
template <class Number, class Works>
Number first_that(Number fails, Number last, Works works) {
  while (last - fails > 1) {
    const Number tried = std::midpoint(fails, last);
    (works(tried) ? last : fails) = tried;
  }
  return last;
}

bool has_route_on(BitGrid free, Ends ends, const Rule& rule) {
  check_deadline();
  return has_route(make_grid(std::move(free)).data(), ends, rule);
}

std::vector<Cell> any_route(const Grid& grid, Ends ends, const Rule& rule) {
  const Rule shortest{
      .moves = rule.moves, .corners = rule.corners, .leave = rule.leave, .arrive = rule.arrive};
  const Pool<Searches>::Loan searches(*grid.data().searches);
  return answer(grid.data(), ends, shortest, *searches).cells();
}

/// The cells on a route, or beside one of its diagonal steps, that are `open` and not `closed`.
std::vector<Cell> tight_cells(std::span<const Cell> route, const BitGrid& open,
                              const BitGrid& closed) {
  std::vector<Cell> tight;
  Cell before = route[0];
  for (const Cell cell : route) {
    const auto add = [&](Cell one) {
      if (open[one] && !closed[one]) tight.push_back(one);
    };
    if (is_diagonal(cell - before)) {
      add({cell.row, before.col});
      add({before.row, cell.col});
    }
    add(before = cell);
  }
  return tight;
}

/// Where the ground stays joined, but a heading has lost its room: the first tight cell of some
/// route without which there is none.
Cell lost_room(const Grid& open, const BitGrid& closed, Ends ends, const Rule& rule) {
  const std::vector<Cell> tight =
      tight_cells(any_route(open, ends, rule), open.data().free(), closed);
  const auto last_are_enough = [&](std::size_t count) {
    BitGrid free = closed.clone();
    for (const Cell cell : std::span(tight).last(count)) free.set(cell);
    return has_route_on(std::move(free), ends, rule);
  };
  return tight[tight.size() - first_that<std::size_t>(0, tight.size(), last_are_enough)];
}

Cell narrowest_place(const BitGrid& bare, std::int64_t closing, Ends ends, const Rule& rule) {
  const BitGrid closed = cleared(bare, closing);
  const auto is_free = [&](Cell cell) { return closed[cell]; };
  const bool covers_starts = std::ranges::none_of(ends.starts, is_free);
  if (covers_starts || std::ranges::none_of(ends.goals, is_free)) {
    const std::vector<Cell> route = any_route(make_grid(cleared(bare, closing - 1)), ends, rule);
    return covers_starts ? route.front() : route.back();
  }
  const auto crossing =
      narrowest_crossing(cleared(bare, closing - 1), closed, ends, contact_under(rule));
  return crossing ? *crossing
                  : lost_room(make_grid(cleared(bare, closing - 1)), closed, ends, rule);
}

}  // namespace

Pinch find_pinch(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const BitGrid& bare = grid.free_before_clearance();
  const std::int64_t farthest = squared_distance({0, 0}, {grid.shape.rows, grid.shape.cols});
  const auto closes = [&](auto squared) {
    return !has_route_on(cleared(bare, squared), ends, rule);
  };
  const auto closing =
      first_that<std::int64_t>(0, std::min(squared_within(grid.clearance), farthest), closes);
  return {std::sqrt(static_cast<double>(closing)), narrowest_place(bare, closing, ends, rule)};
}

}  // namespace gridroute::explain
