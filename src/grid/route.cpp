#include "gridroute/route.hpp"

#include "base/layers.hpp"
#include "grid/steps.hpp"
#include "gridroute/explanation.hpp"

namespace gridroute {

using namespace grid;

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
  for (const Cell next : waypoints) {
    const Offset step = step_towards(cells.back(), next);
    const bool staircase = moves == Moves::four && is_diagonal(step);
    for (Cell cell = cells.back(); cell != next; cell = cell + step) {
      if (staircase) cells.push_back({cell.row + step.rows, cell.col});
      cells.push_back(cell + step);
    }
  }
  return cells;
}

}  // namespace gridroute
