// Says why a question has no route. The causes are tried from the easiest to lift: the clearance,
// then the headings, then the zones, and last the walls.
#include "base/deadline.hpp"
#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "explain/blocked_ends.hpp"
#include "explain/closing_zones.hpp"
#include "explain/pinch.hpp"
#include "explain/vast/closing_chain.hpp"
#include "explain/words.hpp"
#include "planner/preparation.hpp"
#include "planner/reachable.hpp"

namespace gridroute {

using namespace explain;

namespace {

Explanation no_route(Explanation::Code code, std::string message) {
  return {.status = Status::no_route, .message = std::move(message), .code = code};
}

Explanation nothing_to_explain() { return {Status::found, "there is a route"}; }

Explanation closed_by_zones(const IndexedGrid& grid, std::vector<std::size_t> zones) {
  std::string message =
      concat(zones_in_words(grid, zones), zones.size() == 1 ? " closes" : " close", " the way");
  return {.status = Status::no_route,
          .message = std::move(message),
          .blocking_zones = std::move(zones),
          .code = Explanation::Code::zones};
}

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

Explanation closed_by_walls(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  if (opens_through_unknown(grid, ends, rule)) {
    return no_route(Explanation::Code::unknown_space, "walls and unknown space close the way");
  }
  return no_route(Explanation::Code::walls,
                  grid.zones.empty() ? "walls close the way" : "walls alone close the way");
}

Rule with_headings(Rule rule, std::optional<Heading> leave, std::optional<Heading> arrive) {
  rule.leave = leave;
  rule.arrive = arrive;
  return rule;
}

/// Names one heading if that is enough, or else both.
Explanation closed_by_headings(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const auto fails = [&](std::optional<Heading> leave, std::optional<Heading> arrive) {
    return !has_route(grid, ends, with_headings(rule, leave, arrive));
  };
  const bool leave_alone = rule.leave && (!rule.arrive || fails(rule.leave, {}));
  const bool arrive_alone = !leave_alone && (!rule.leave || fails({}, rule.arrive));
  std::vector<std::string> demands;
  if (!arrive_alone) demands.push_back(concat("leave heading ", heading_in_words(*rule.leave)));
  if (!leave_alone) demands.push_back(concat("arrive heading ", heading_in_words(*rule.arrive)));
  Explanation explanation =
      no_route(Explanation::Code::headings,
               concat(demands.size() == 1 ? "the heading is" : "the headings are",
                      " the cause; a route to the goal cannot ", listed(demands)));
  if (!arrive_alone) explanation.leave = rule.leave;
  if (!leave_alone) explanation.arrive = rule.arrive;
  return explanation;
}

/// For a grid without clearance, on which there is no route.
Explanation explain_closed(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const Rule any_heading = with_headings(rule, {}, {});
  if (has_route(grid, ends, any_heading)) return closed_by_headings(grid, ends, rule);
  std::vector<std::size_t> zones = closing_zones(grid, ends, contact_under(rule));
  return zones.empty() ? closed_by_walls(grid, ends, any_heading)
                       : closed_by_zones(grid, std::move(zones));
}

/// Adds the pinch to what is known of a blocked end, or else makes it the reason.
Explanation closed_by_clearance(const Question& question, std::optional<Explanation> of_ends) {
  const Pinch pinch = find_pinch(question.grid(), question.given(), question.rule());
  const double clearance = pinch.clearance * question.grid().cell_side(question.rule().units);
  const std::string place = place_in_words(question, pinch.cell);
  Explanation explanation = std::move(of_ends).value_or(
      no_route(Explanation::Code::clearance, concat("the clearance closes the way at ", place)));
  explanation.message +=
      concat("; there is a route with a clearance below ", length_in_words(question, clearance));
  explanation.blocking_zones.clear();
  explanation.closing_clearance = clearance;
  explanation.pinch = pinch.cell;
  return explanation;
}

bool has_blocked_ends(const Question& question) {
  return question.ends().starts.empty() || question.ends().goals.empty();
}

Explanation explain_on_bitmap(const Question& question) {
  const IndexedGrid& grid = question.grid();
  const Ends ends = question.given();
  if (has_route(grid, ends, question.rule())) return nothing_to_explain();
  std::optional<Explanation> of_ends;
  if (has_blocked_ends(question)) of_ends = explain_blocked_ends(question);
  if (grid.clearance == 0) return of_ends ? *of_ends : explain_closed(grid, ends, question.rule());

  GridModel model = grid;
  model.clearance = 0;
  const IndexedGrid bare(std::move(model));
  if (has_route(bare, ends, question.rule())) return closed_by_clearance(question, of_ends);
  return of_ends ? *of_ends : explain_closed(bare, ends, question.rule());
}

Explanation explain_on_zone_graph(const Question& question) {
  if (has_blocked_ends(question)) return explain_blocked_ends(question);
  auto zones = closing_chain(question.grid().obstacles(), question.given());
  return zones ? closed_by_zones(question.grid(), std::move(*zones)) : nothing_to_explain();
}

Explanation explain_question(const Question& question) {
  check_deadline();
  Explanation explanation = uses_zone_graph(question.grid(), question.needs())
                                ? explain_on_zone_graph(question)
                                : explain_on_bitmap(question);
  const bool falls_short =
      explanation.status == Status::no_route || explanation.status == Status::goal_blocked;
  if (question.rule().nearest && falls_short) explanation.status = Status::partial;
  return explanation;
}

}  // namespace

Explanation Grid::explain(Cell start, Cell goal, const Rule& rule, const CallOptions& call) const {
  return explain(std::span(&start, 1), std::span(&goal, 1), rule, call);
}

Explanation Grid::explain(std::span<const Cell> starts, std::span<const Cell> goals,
                          const Rule& rule, const CallOptions& call) const try {
  const auto work_out = [&] { return explain_question(Question(data(), starts, goals, rule)); };
  return with_deadline(call, [&] { return allocating_for("explanation", work_out); });
} catch (const Stopped& stop) {
  return {stop.status(), concat(stop.what(), " before the reason was known")};
}

}  // namespace gridroute
