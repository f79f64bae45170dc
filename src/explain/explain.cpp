// Says why a question has no route. The greatest cost comes first, then the ends, the clearance and
// the escape, and last all else that may close the way.
#include "explain/explain.hpp"

#include "base/deadline.hpp"
#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "explain/blocked_ends.hpp"
#include "explain/closed_way.hpp"
#include "explain/limits/limits.hpp"
#include "explain/pinch.hpp"
#include "explain/variations.hpp"
#include "explain/vast/closing_chain.hpp"
#include "explain/words.hpp"
#include "planner/answer.hpp"
#include "planner/reachable.hpp"

namespace gridroute {

using namespace explain;

namespace {

Explanation nothing_to_explain() { return {Status::found, "there is a route"}; }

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

std::optional<Explanation> explain_ends(const Question& question) {
  const Status status = status_without_route(question);
  if (status != Status::no_route) return explain_blocked_ends(question, status);
  const std::optional<std::size_t> stop = question.blocked_stop();
  return stop ? std::optional(explain_blocked_stop(question, *stop)) : std::nullopt;
}

/// Adds the escape to what is known of a blocked end, or else makes it the reason.
Explanation closed_by_escape(const Question& question, double needed,
                             std::optional<Explanation> of_ends) {
  Explanation explanation =
      std::move(of_ends).value_or(no_route(Explanation::Code::escape, "the escape is too short"));
  explanation.message +=
      concat("; there is a route with an escape of ", least_length_in_words(question, needed));
  explanation.limit = OptionName::escape;
  explanation.needed = needed;
  return explanation;
}

/// Says which stop is the first that no route gets to, if there is one.
Explanation with_failing_stop(const Question& question, Explanation explanation) {
  const std::vector<Cell>& stops = question.rule().via;
  if (stops.empty() || explanation.blocked_end) return explanation;
  const auto fail = [&](std::size_t count) {
    return !reaches_stop(question.grid(), question.given(), question.rule(), count - 1);
  };
  if (!fail(stops.size())) return explanation;
  explanation.stop = first_that<std::size_t>(0, stops.size(), fail) - 1;
  explanation.message = concat("the stop ", place_in_words(question, stops[*explanation.stop]),
                               " cannot be reached: ", explanation.message);
  return explanation;
}

/// For a question that has no route, and no greatest cost.
Explanation explain_on_bitmap(const Question& question) {
  std::optional<Explanation> of_ends = explain_ends(question);
  if (question.needs().has(Need::escape)) {
    if (const std::optional<double> needed = escape_needed(question))
      return closed_by_escape(question, *needed, std::move(of_ends));
  }
  const auto lift_clearance = [](GridModel& model) { model.clearance = 0; };
  if (question.grid().clearance > 0 &&
      has_route(changed(question.grid(), lift_clearance), question.given(), question.rule()))
    return closed_by_clearance(question, std::move(of_ends));
  return of_ends ? *of_ends : explain_closed(question);
}

Explanation explain_at_any_cost(const Question& question) {
  const IndexedGrid& grid = question.grid();
  if (!uses_zone_graph(grid, question.needs())) {
    if (has_route(grid, question.given(), question.rule())) return nothing_to_explain();
    return with_failing_stop(question, explain_on_bitmap(question));
  }
  if (question.is_blocked()) return *explain_ends(question);
  auto zones = closing_chain(grid.obstacles(), question.given());
  return zones ? closed_by_zones(grid, std::move(*zones)) : nothing_to_explain();
}

Explanation explain_goal_missed(const Question& question) {
  if (question.rule().max_cost == Rule::unlimited) return explain_at_any_cost(question);
  if (has_route(question.grid(), question.given(), question.rule())) return nothing_to_explain();
  if (std::optional<Explanation> too_dear = closed_by_max_cost(question)) {
    too_dear->status = status_without_route(question);
    return std::move(*too_dear);
  }
  Rule rule = question.rule();
  rule.max_cost = Rule::unlimited;
  Explanation explanation = explain_at_any_cost(Question(question.grid(), question.given(), rule));
  if (explanation.limit && !is_enough_to_lift(question, *explanation.limit, *explanation.needed))
    return as_one_of_several(std::move(explanation));
  return explanation;
}

/// Gives the status of a partial route, or says why there is not even that.
void add_partial_route(const Question& question, Explanation& explanation) {
  const Rule& rule = question.rule();
  if (rule.tolerance == Rule::unlimited && rule.via.empty() && rule.escape == 0) {
    if (explanation.status != Status::start_blocked) explanation.status = Status::partial;
    return;
  }
  Searches searches;
  const Route route = partial_route(question, {question.grid(), searches, {}, Tracer()}, Tracer());
  if (is_near_enough(route, rule)) {
    explanation.status = Status::partial;
  } else if (route) {
    explanation.shortfall = route.shortfall;
    explanation.message += concat("; a partial route needs a tolerance of ",
                                  least_length_in_words(question, route.shortfall));
  }
}

}  // namespace

Explanation explain::explain_question(const Question& question) {
  check_deadline();
  Explanation explanation = explain_goal_missed(question);
  if (question.rule().nearest && explanation.status != Status::found)
    add_partial_route(question, explanation);
  return explanation;
}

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
