#include "gridroute/route.hpp"

#include <algorithm>

#include "base/layers.hpp"
#include "grid/lines/line.hpp"
#include "grid/lines/poses.hpp"
#include "grid/moves/lattice.hpp"
#include "gridroute/explanation.hpp"

namespace gridroute {

using namespace grid;

namespace {

void add_leg(std::vector<Cell>& cells, const Lattice& lattice, Cell last) {
  const Leg leg = lattice.leg_between(cells.back(), last);
  const bool staircase = lattice.moves() == Moves::four && is_diagonal(last - cells.back());
  for (int left = leg.steps; left > 0; --left) {
    const Cell next = lattice.after(cells.back(), leg.first);
    if (staircase) cells.push_back({next.row, cells.back().col});
    cells.push_back(next);
  }
}

void check_listable(std::int64_t steps) {
  if (steps <= max_listed_steps) return;
  reject("a route of ", steps, " steps is too long to list, ", past_limit(max_listed_steps),
         "; use its waypoints");
}

/// The waypoints say which side of a grid line is free. The one at a bend lies past the leg's end.
std::vector<Cell> cells_under_line(const Route& route) {
  std::int64_t steps = 0;
  for (std::size_t i = 1; i < route.waypoints.size(); ++i)
    steps += manhattan(route.waypoints[i - 1], route.waypoints[i]);
  check_listable(steps);
  std::vector<Cell> cells{route.waypoints.front()};
  const auto add = [&](Cell cell) {
    if (cell != cells.back()) cells.push_back(cell);
  };
  std::size_t passed = 0;
  for (std::size_t i = 1; i < route.line.size(); ++i, ++passed) {
    const GridPoint from = point_at(route.line[i - 1]);
    const GridPoint to = point_at(route.line[i]);
    const auto add_on_free_side = [&](Cell cell) {
      const auto beside = [&](Cell side) {
        return from.row == to.row ? Cell{side.row, cell.col} : Cell{cell.row, side.col};
      };
      add(beside(route.waypoints.at(passed)));
      if (const Cell next = route.waypoints.at(passed + 1); beside(next) == next)
        add(route.waypoints[++passed]);
    };
    if (std::ranges::binary_search(route.jumps, i - 1)) {
      cells.push_back(cell_of(to));
    } else if (is_centre(from) || is_diagonal(to - from)) {
      for_each_cell_crossed(from, to, [&](Cell cell, double /*share*/) { add(cell); });
    } else {
      for_each_cell_crossed(from, to, [&](Cell cell, double /*share*/) { add_on_free_side(cell); });
    }
  }
  return cells;
}

}  // namespace

std::string_view name_of(Status status) { return word_for(status); }

std::string_view name_of(Explanation::Code code) { return word_for(code); }

std::vector<Cell> Route::cells() const {
  if (waypoints.empty()) return {};
  if (!line.empty()) return cells_under_line(*this);
  check_listable(steps);
  std::vector<Cell> cells{waypoints.front()};
  cells.reserve(steps + 1);
  const Lattice lattice(moves, hex, {}, Wrap::none);
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    if (std::ranges::binary_search(jumps, i - 1)) {
      cells.push_back(waypoints[i]);
    } else if (waypoints[i] != cells.back()) {
      add_leg(cells, lattice, waypoints[i]);
    }
  }
  return cells;
}

std::vector<Vertex> Route::vertices() const {
  std::vector<Vertex> places = line;
  if (!line.empty()) return places;
  for (const auto [row, col] : waypoints) places.push_back({1.0 * row, 1.0 * col});
  return places;
}

std::vector<Pose> Route::poses(double spacing) const { return poses_along(*this, spacing); }

}  // namespace gridroute
