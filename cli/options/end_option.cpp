#include "options/end_option.hpp"

#include "values.hpp"

namespace gridroute::cli {

void EndOption::declare(Options& options) {
  const bool start = role_ == Role::start;
  options.value(
      start ? "--from" : "--to", "ROW,COL",
      start ? "A start, from 0,0 at the top left; repeats. A text map may mark it"
            : "A goal; repeats. The best route from any start to any goal wins",
      [this](const std::string& text) { given_.push_back(parse_end(text)); }, Times::any);
}

std::vector<Cell> EndOption::cells(const Map& map, Units units) const {
  const bool start = role_ == Role::start;
  std::vector<Cell> cells;
  cells.reserve(given_.size());
  for (const WrittenEnd end : given_) {
    cells.push_back(cell_of(map.grid, end, units, start ? "start" : "goal"));
  }
  if (cells.empty()) cells = start ? map.starts : map.goals;
  if (cells.empty()) {
    reject(start ? "give --from, or mark the start in a text map with S"
                 : "give --to, or mark the goal in a text map with G");
  }
  return cells;
}

Explanation explain_with_hint(const GridOptions& options, const Grid& grid,
                              std::span<const Cell> starts, std::span<const Cell> goals,
                              Rule rule) {
  rule.nearest = false;
  Explanation explanation = grid.explain(starts, goals, rule);
  const bool start_blocked = explanation.status == Status::start_blocked;
  if (!start_blocked && explanation.status != Status::goal_blocked) return explanation;
  if (GridOptions::free_if_inverted(grid, start_blocked ? starts.front() : goals.front())) {
    explanation.message += concat("; the ", start_blocked ? "start" : "goal", " would be free ",
                                  options.inverted() ? "without" : "with", " --invert");
  }
  return explanation;
}

}  // namespace gridroute::cli
