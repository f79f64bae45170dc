// The causes are tried from the easiest to lift: the limits on steps, the headings, the zones, and
// last the walls. If none is enough alone, they are lifted one after the other.
#include "explain/closed_way.hpp"

#include "explain/closing_zones.hpp"
#include "explain/limits/limits.hpp"
#include "explain/limits/needed_zones.hpp"
#include "explain/limits/steep_steps.hpp"
#include "explain/variations.hpp"
#include "explain/words.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/slopes/slopes.hpp"
#include "planner/reachable.hpp"
#include "search/find_path.hpp"

namespace gridroute::explain {
namespace {

/// Whether there would be a route if unknown space were free and there were no zones.
bool opens_through_unknown(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  if (!grid.unknown || !grid.floor) return false;
  BitGrid floor = grid.floor->clone();
  floor.unite(*grid.unknown);
  GridModel hopeful = grid;
  hopeful.floor = std::make_shared<const BitGrid>(std::move(floor));
  hopeful.zones.clear();
  return has_route(IndexedGrid(std::move(hopeful)), ends, rule);
}

Explanation closed_by_walls(const Question& question) {
  const IndexedGrid& grid = question.grid();
  if (opens_through_unknown(grid, question.given(), question.rule())) {
    return no_route(Explanation::Code::unknown_space, "walls and unknown space close the way");
  }
  std::string message = grid.zones.empty() ? "walls close the way" : "walls alone close the way";
  if (const std::optional<Link> link = link_in_wrong_direction(question)) {
    message += concat(", and the link from ", place_in_words(question, link->from), " to ",
                      place_in_words(question, link->to), " does not lead back");
  }
  return no_route(Explanation::Code::walls, std::move(message));
}

/// Names the headings of one end if that is enough, or else both.
std::optional<Explanation> closed_by_headings(const Question& question) {
  const Headings leave = question.rule().leaves();
  const Headings arrive = question.rule().arrives();
  const auto fails = [&](Headings first, Headings last) {
    return !has_route(question.grid(), question.given(),
                      with_headings(question.rule(), first, last));
  };
  if ((leave | arrive).empty() || fails({}, {})) return std::nullopt;
  const bool leave_alone = !leave.empty() && (arrive.empty() || fails(leave, {}));
  const bool arrive_alone = !leave_alone && (leave.empty() || fails({}, arrive));
  std::vector<std::string> demands;
  if (!arrive_alone) demands.push_back(concat("leave heading ", headings_in_words(leave)));
  if (!leave_alone) demands.push_back(concat("arrive heading ", headings_in_words(arrive)));
  Explanation explanation =
      no_route(Explanation::Code::headings,
               concat(demands.size() == 1 ? "the heading is" : "the headings are",
                      " the cause; a route to the goal cannot ", listed(demands)));
  if (!arrive_alone) split_headings(leave, explanation.leave, explanation.leave_any);
  if (!leave_alone) split_headings(arrive, explanation.arrive, explanation.arrive_any);
  return explanation;
}

/// For a question with no headings and no clearance.
std::vector<std::size_t> zones_to_blame(const Question& question) {
  const Needs needs = question.needs();
  if (needs.within(regions_decide - Needs{Need::stops, Need::body}))
    return closing_zones(question.grid(), question.given(), contact_under(question.rule()));
  return needed_zones(question.grid(), question.given(), question.rule());
}

/// A cause that would open the way, if it alone were lifted.
std::optional<Explanation> sole_cause(const Question& question) {
  for (const auto cause : {closed_by_slopes, closed_by_exits, closed_by_body}) {
    if (std::optional<Explanation> explanation = cause(question)) return explanation;
  }
  return std::nullopt;
}

Explanation explain_without(const Question& question, const IndexedGrid& grid, const Rule& rule);

/// For a question that has no `sole_cause`.
Explanation other_cause(const Question& question) {
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const auto without = [&](auto lift) {
    return explain_without(question, changed(grid, lift), rule);
  };
  if (grid.clearance > 0) return without([](GridModel& model) { model.clearance = 0; });
  if (std::optional<Explanation> explanation = closed_by_headings(question))
    return std::move(*explanation);
  if (question.needs().has_any(heading_needs))
    return explain_without(question, grid, with_headings(rule, {}, {}));
  std::vector<std::size_t> zones = zones_to_blame(question);
  if (!zones.empty()) return closed_by_zones(grid, std::move(zones));
  if (!grid.zones.empty() && (limits_slopes(rule) || grid.exits || grid.body != one_cell))
    return without([](GridModel& model) { model.zones.clear(); });
  if (limits_slopes(rule)) return explain_without(question, grid, on_the_level(rule));
  if (grid.exits) return without([](GridModel& model) { model.exits = nullptr; });
  if (grid.body != one_cell) return without([](GridModel& model) { model.body = one_cell; });
  return closed_by_walls(question);
}

/// Explains the same question with something lifted, which is not enough to open the way.
Explanation explain_without(const Question& question, const IndexedGrid& grid, const Rule& rule) {
  const Question easier(grid, question.given().starts, question.given().goals, rule);
  std::optional<Explanation> explanation = sole_cause(easier);
  return explanation ? as_one_of_several(std::move(*explanation)) : other_cause(easier);
}

}  // namespace

Explanation closed_by_zones(const IndexedGrid& grid, std::vector<std::size_t> zones) {
  std::string message =
      concat(zones_in_words(grid, zones), zones.size() == 1 ? " closes" : " close", " the way");
  return {.status = Status::no_route,
          .message = std::move(message),
          .blocking_zones = std::move(zones),
          .code = Explanation::Code::zones};
}

Explanation explain_closed(const Question& question) {
  std::optional<Explanation> explanation = sole_cause(question);
  return explanation ? std::move(*explanation) : other_cause(question);
}

}  // namespace gridroute::explain
