#include "search/headings/headings.hpp"

#include "search/headings/leads.hpp"

namespace gridroute::search {
namespace {

/// That of the first step back from the goal.
std::optional<Heading> heading_back(const Rule& rule) {
  return rule.arrive ? std::optional(opposite(*rule.arrive)) : std::nullopt;
}

}  // namespace

std::optional<Path> path_by_leads(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                  const FindPath& find) {
  Leads out(grid.free(), rule, ends.starts, rule.leave, step_cost_on(grid, rule, Travel::forwards));
  Leads in(grid.free(), rule, ends.goals, heading_back(rule),
           step_cost_on(grid, rule, Travel::backwards));
  // Among costs, more ends add nothing to a search. Without, a single pair is the quickest.
  if (grid.costs) {
    out.widen();
    in.widen();
  }
  Rule any_heading = rule;
  any_heading.leave = any_heading.arrive = std::nullopt;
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

Headings judge_headings(const BitGrid& free, const Rule& rule, Ends ends) {
  const StepCost one_a_step = [](Cell, Heading) { return 1.0; };
  Leads out(free, rule, ends.starts, rule.leave, one_a_step);
  Leads in(free, rule, ends.goals, heading_back(rule), one_a_step);
  out.widen();
  in.widen();
  if (out.end_short_of(ends.goals) || in.end_short_of(ends.starts)) return Headings::hopeless;
  const bool both_turn =
      (!rule.leave || out.can_turn_round()) && (!rule.arrive || in.can_turn_round());
  return both_turn && !out.meet(in) ? Headings::harmless : Headings::unsettled;
}

}  // namespace gridroute::search
