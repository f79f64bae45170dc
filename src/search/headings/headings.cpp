#include "search/headings/headings.hpp"

#include "grid/moves/move_table.hpp"
#include "search/headings/leads.hpp"

namespace gridroute::search {

std::optional<Path> path_by_leads(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                  const FindPath& find) {
  Leads out(grid.free(), rule, ends.starts, rule.leaves(),
            step_cost_on(grid, rule, Travel::forwards));
  Leads in(grid.free(), rule, ends.goals, opposite(rule.arrives()),
           step_cost_on(grid, rule, Travel::backwards));
  // Among costs, more ends add nothing to a search. Without, a single pair is the quickest.
  if (grid.costs) {
    out.widen();
    in.widen();
  }
  const Rule any_heading = with_headings(rule, {}, {});
  while (!out.end_short_of(ends.goals) && !in.end_short_of(ends.starts)) {
    if (out.meet(in)) return std::nullopt;
    const Path middle = find(any_heading, {out.cells(), in.cells(), out.costs(), in.costs()});
    if (middle.empty()) break;
    const bool leaves = !out.is_reversed_by(middle.front(), middle[1]);
    const bool arrives = !in.is_reversed_by(middle.back(), middle[middle.size() - 2]);
    if (leaves && arrives) {
      Path path = out.path_to(middle.front());
      for (const Cell cell : middle) extend(path, cell);
      for (const Cell cell : reversed(in.path_to(middle.back()))) extend(path, cell);
      return path;
    }
    if ((!leaves && !out.widen()) || (!arrives && !in.widen())) return std::nullopt;
  }
  return Path{};
}

HeadingVerdict judge_headings(const BitGrid& free, const Rule& rule, Ends ends) {
  const StepCost one_a_step = [](Cell, Heading) { return 1.0; };
  Leads out(free, rule, ends.starts, rule.leaves(), one_a_step);
  Leads in(free, rule, ends.goals, opposite(rule.arrives()), one_a_step);
  out.widen();
  in.widen();
  if (out.end_short_of(ends.goals) || in.end_short_of(ends.starts)) return HeadingVerdict::hopeless;
  const bool both_turn = out.can_turn_round() && in.can_turn_round();
  return both_turn && !out.meet(in) ? HeadingVerdict::harmless : HeadingVerdict::unsettled;
}

}  // namespace gridroute::search
