#include "explain/pinch.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "grid/clearance.hpp"
#include "index/regions.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/reachable.hpp"

namespace gridroute::explain {
namespace {

/// `open`, in which each cell that `closed` blocks costs 1, and the others nothing.
Grid with_costs_where_closed(const BitGrid& open, const BitGrid& closed) {
  const Shape shape = open.shape();
  Buffer<float> costs(shape.area());
  for (int row = 0; row < shape.rows; ++row) {
    for (int word = 0; word < open.row_words(); ++word) {
      for_each_bit(open.row(row)[word] & ~closed.row(row)[word],
                   [&](int bit) { costs[shape.index_of({row, word * word_bits + bit})] = 1; });
    }
  }
  return make_grid({.shape = shape,
                    .floor = std::make_shared<const BitGrid>(open.clone()),
                    .costs = std::make_shared<const Costs>(shape, std::move(costs))});
}

/// The shortest route hugs walls, so it meets newly blocked cells in wide places too. The route
/// that meets the fewest meets them only where it must.
std::vector<Cell> roomiest_route(const BitGrid& open, const BitGrid& closed, Ends ends,
                                 const Rule& rule) {
  // Unless a heading calls for one, a diagonal step would only slip past a narrow place's cells.
  const bool diagonals = rule.leave || rule.arrive || contact_under(rule) == Contact::corners;
  const Rule by_costs{.moves = diagonals ? rule.moves : Moves::four,
                      .corners = rule.corners,
                      .charge = Charge::mean,
                      .leave = rule.leave,
                      .arrive = rule.arrive};
  return with_costs_where_closed(open, closed).path(ends.starts, ends.goals, by_costs).cells();
}

Cell narrowest_place(const BitGrid& open, const BitGrid& closed, Ends ends, const Rule& rule) {
  const std::vector<Cell> route = roomiest_route(open, closed, ends, rule);
  const auto is_tight = [&](Cell cell) { return open[cell] && !closed[cell]; };
  if (is_tight(route.front())) return route.front();
  if (is_tight(route.back())) return route.back();
  const auto first = std::ranges::find_if(route, is_tight);
  if (first != route.end())
    return first[(std::find_if_not(first, route.end(), is_tight) - first) / 2];
  // What is left is a diagonal step that has lost the cells beside it.
  const int sides_needed = rule.corners == Corners::never ? 2 : 1;
  for (std::size_t i = 1; true; ++i) {
    const Cell one{route.at(i).row, route[i - 1].col};
    const Cell other{route[i - 1].row, route[i].col};
    if (int{closed[one]} + int{closed[other]} < sides_needed) return is_tight(one) ? one : other;
  }
}

}  // namespace

Pinch find_pinch(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const BitGrid& bare = grid.free_before_clearance();
  const std::int64_t farthest = squared_distance({0, 0}, {grid.shape.rows, grid.shape.cols});
  std::int64_t open = 0;
  std::int64_t closed = std::min(squared_within(grid.clearance), farthest);
  while (closed - open > 1) {
    const std::int64_t tried = std::midpoint(open, closed);
    (has_route(make_grid(cleared(bare, tried)).data(), ends, rule) ? open : closed) = tried;
  }
  return {std::sqrt(static_cast<double>(closed)),
          narrowest_place(cleared(bare, open), cleared(bare, closed), ends, rule)};
}

}  // namespace gridroute::explain
