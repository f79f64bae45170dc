// Says why a question has no route.
#include "base/message.hpp"
#include "grid/zone_cells.hpp"
#include "grid/zone_checks.hpp"
#include "planner/question.hpp"

namespace gridroute {
namespace {

Explanation explain_blocked(const GridData& grid, Status status, Cell cell) {
  Explanation explanation{.status = status};
  const std::string end =
      concat(status == Status::start_blocked ? "the start " : "the goal ", cell);
  if (grid.is_wall(cell)) {
    explanation.message = end + " is a wall";
    return explanation;
  }
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < grid.zones.size(); ++i) {
    if (!covers(grid.zones[i], grid, cell)) continue;
    explanation.blocking_zones.push_back(i);
    labels.push_back(label_of(grid.zones[i], i));
  }
  explanation.message =
      concat(end, labels.size() == 1 ? " is inside zone " : " is inside zones ", listed(labels));
  return explanation;
}

}  // namespace

Explanation Grid::explain(Cell start, Cell goal, const Rule& rule) const {
  return explain(std::span(&start, 1), std::span(&goal, 1), rule);
}

Explanation Grid::explain(std::span<const Cell> starts, std::span<const Cell> goals,
                          const Rule& rule) const {
  const Status status = path(starts, goals, rule).status;
  if (status == Status::found) return {status, "there is a route"};
  if (status == Status::no_route) return {status, "nothing joins the start to the goal"};
  return explain_blocked(data(), status, status == Status::start_blocked ? starts[0] : goals[0]);
}

}  // namespace gridroute
