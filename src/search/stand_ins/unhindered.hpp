// Where one-way cells or steep steps are few, the shortest route that knows nothing of them mostly
// meets none. It is then the best.
#pragma once

#include <optional>

#include "grid/any_model.hpp"
#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs unhindered_supports =
    bitmap_needs + square_move_needs +
    Needs{Need::least_cost, Need::several_ends, Need::wrap, Need::exits, Need::slope_limits};

/// Gives nothing if that route takes a step that it may not.
inline std::optional<Course> unhindered_course(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                               const FindCourse& find) {
  Rule shortest = shortest_by_the_moves_of(rule);
  shortest.max_cost = rule.max_cost / grid.cell_side(rule.units);
  Course course = find(grid.bare(), shortest, ends);
  const AnyModel model(grid, rule);
  bool allowed = true;
  course.for_each_step(model.moves, [&](Cell from, Cell to, Direction direction) {
    allowed = allowed && model.moves.allowed(from, set_of(direction)) != 0 &&
              model.rate.allows(direction, grid.shape.index_of(from), grid.shape.index_of(to));
  });
  return allowed ? std::optional(std::move(course)) : std::nullopt;
}

}  // namespace gridroute::search
