#include "gridroute/route.hpp"

#include <algorithm>

#include "base/layers.hpp"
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

}  // namespace

std::string_view name_of(Status status) { return word_for(status); }

std::string_view name_of(Explanation::Code code) { return word_for(code); }

std::vector<Cell> Route::cells() const {
  if (waypoints.empty()) return {};
  if (steps > max_listed_steps) {
    reject("a route of ", steps, " steps is too long to list, ", past_limit(max_listed_steps),
           "; use its waypoints");
  }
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

}  // namespace gridroute
