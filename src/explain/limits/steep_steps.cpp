#include "explain/limits/steep_steps.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "explain/variations.hpp"
#include "explain/words.hpp"
#include "grid/slopes/slopes.hpp"
#include "planner/reachable.hpp"
#include "search/general/flood.hpp"
#include "search/journeys/each_stop.hpp"

namespace gridroute::explain {
namespace {

struct SlopeLimit {
  OptionName option;
  double Rule::* value;
  std::string_view noun;
};

constexpr std::array slope_limits{SlopeLimit{OptionName::max_grade, &Rule::max_grade, "grade"},
                                  SlopeLimit{OptionName::max_rise, &Rule::max_rise, "rise"},
                                  SlopeLimit{OptionName::max_drop, &Rule::max_drop, "drop"}};

/// The least value of one limit that leaves a route, under the rest of a rule.
class GentlestRoute {
 public:
  GentlestRoute(const Question& question, Rule rule, SlopeLimit limit)
      : grid_(question.grid()),
        ends_(question.given()),
        rule_(std::move(rule)),
        limit_(limit),
        lattice_(grid_.lattice(rule_)),
        slopes_(grid_, rule_),
        heights_(grid_.heights->values()) {
    rule_.*limit.value = Rule::unlimited;
    rule_.bend_cost = 0;
  }

  /// Nothing if no value does.
  std::optional<Bottleneck> find() const {
    const bool splits = rule_.via.empty() || splits_at_stops(grid_, rule_, ends_, {});
    if (splits && !ends_.escape.any()) return by_floods(grid_, rule_);
    // The floods are then more lenient than the rule.
    const std::optional<Bottleneck> lowest = by_floods(
        with_free_cells(grid_, grid_.off_the_walls().clone()), with_headings(rule_, {}, {}));
    if (!lowest) return std::nullopt;
    if (const auto steepest = steepest_step_within(lowest->hardness)) return steepest;
    return by_halving(lowest->hardness);
  }

 private:
  double steepness(Cell from, Cell to, Direction direction) const {
    const std::int64_t cell = grid_.shape.index_of(from);
    const double rise = heights_[grid_.shape.index_of(to)] - heights_[cell];
    if (limit_.option == OptionName::max_grade)
      return std::abs(slopes_.grade(rise, direction, cell));
    return limit_.option == OptionName::max_rise ? rise : -rise;
  }

  std::optional<Bottleneck> by_floods(const IndexedGrid& grid, const Rule& rule) const {
    const Hardness hardness = [this](auto... step) { return steepness(step...); };
    std::optional<Bottleneck> worst = Bottleneck{0, std::nullopt};
    const Stretches stretches(rule, ends_);
    for (std::size_t number = 0; worst && number < stretches.size(); ++number) {
      const Stretch stretch = stretches[number];
      worst = bottleneck_of(grid, stretch.rule, stretch.ends, hardness, *worst);
    }
    return worst;
  }

  /// Of a route that keeps to this value, if there is one.
  std::optional<Bottleneck> steepest_step_within(double value) const {
    Rule rule = rule_;
    rule.*limit_.value = value;
    const Course course = cheapest_course(grid_, ends_, rule);
    if (course.empty()) return std::nullopt;
    Bottleneck steepest{0, std::nullopt};
    course.for_each_step(lattice_, [&](Cell from, Cell to, Direction direction) {
      if (direction != no_direction && steepness(from, to, direction) > steepest.hardness)
        steepest = {steepness(from, to, direction), from};
    });
    return steepest;
  }

  std::optional<Bottleneck> by_halving(double too_low) const {
    std::optional<Bottleneck> best = steepest_step_within(Rule::unlimited);
    // Mostly a route soon takes the very step that is needed, so each halving first tries that.
    for (bool halves = false; best && best->hardness > too_low * (1 + 1e-9); halves = !halves) {
      const double tried =
          halves ? std::midpoint(too_low, best->hardness) : best->hardness * (1 - 5e-10);
      const std::optional<Bottleneck> gentler = steepest_step_within(tried);
      if (gentler && gentler->hardness < best->hardness) {
        best = gentler;
      } else {
        too_low = tried;
      }
    }
    return best;
  }

  const IndexedGrid& grid_;
  Ends ends_;
  Rule rule_;
  SlopeLimit limit_;
  Lattice lattice_;
  Slopes slopes_;
  ValueView heights_;
};

Explanation needing(const Question& question, SlopeLimit limit, Bottleneck steepest,
                    std::string_view preface) {
  const std::string value = limit.option == OptionName::max_grade
                                ? at_least_in_words(100 * steepest.hardness, 3) + '%'
                                : at_least_in_words(steepest.hardness);
  Explanation explanation =
      no_route(Explanation::Code::slope,
               concat(preface, "the gentlest route needs a ", limit.noun, " of ", value,
                      steepest.cell ? ", at " + place_in_words(question, *steepest.cell) : ""));
  // Such as metres over degrees.
  constexpr double steepest_real_grade = 100;
  if (limit.option == OptionName::max_grade && steepest.hardness >= steepest_real_grade)
    explanation.message += "; the heights and the cells' size may be in different units";
  explanation.pinch = steepest.cell;
  return explanation;
}

/// Unless the gentlest route is too steep both up and down, it names a grade that the table lacks.
Explanation closed_by_table(const Question& question, Bottleneck steepest) {
  const auto percent = [](double grade) {
    return concat(grade < 0 ? "-" : "", at_least_in_words(100 * std::abs(grade), 3), '%');
  };
  const IndexedGrid& grid = question.grid();
  const auto& table = std::get<SlopeTable>(question.rule().slope_cost);
  const std::string range =
      concat("the table of slope costs runs from ", percent(table.front().grade), " to ",
             percent(table.back().grade));
  Explanation explanation = needing(question, slope_limits[0], steepest, range + "; ");
  if (steepest.hardness > std::max(-table.front().grade, table.back().grade)) return explanation;

  Rule gentlest = on_the_level(question.rule());
  gentlest.max_grade = steepest.hardness;
  const Slopes slopes(grid, question.rule());
  const ValueView heights(grid.heights->values());
  const Course course = cheapest_course(grid, question.given(), gentlest);
  course.for_each_step(grid.lattice(gentlest), [&](Cell from, Cell to, Direction direction) {
    const std::int64_t cell = grid.shape.index_of(from);
    const double here = heights[cell];
    const double there = heights[grid.shape.index_of(to)];
    if (direction == no_direction || slopes.allow(here, there, direction, cell)) return;
    explanation.message = concat(range, ", and lacks the grade of ",
                                 percent(slopes.grade(there - here, direction, cell)), " at ",
                                 place_in_words(question, from));
    explanation.pinch = from;
  });
  return explanation;
}

}  // namespace

Rule on_the_level(Rule rule) {
  for (const SlopeLimit limit : slope_limits) rule.*limit.value = Rule::unlimited;
  rule.slope_cost = {};
  return rule;
}

std::optional<Explanation> closed_by_slopes(const Question& question) {
  const Rule& rule = question.rule();
  if (!limits_slopes(rule) || !has_route(question.grid(), question.given(), on_the_level(rule)))
    return std::nullopt;
  bool has_limit = false;
  for (const SlopeLimit limit : slope_limits) {
    if (rule.*limit.value == Rule::unlimited) continue;
    has_limit = true;
    if (const std::optional<Bottleneck> steepest = GentlestRoute(question, rule, limit).find()) {
      Explanation explanation = needing(question, limit, *steepest, "");
      explanation.limit = limit.option;
      explanation.needed = steepest->hardness;
      return explanation;
    }
  }
  const Bottleneck steepest = *GentlestRoute(question, on_the_level(rule), slope_limits[0]).find();
  return has_limit ? needing(question, slope_limits[0], steepest,
                             "the limits on slopes together close the way; ")
                   : closed_by_table(question, steepest);
}

}  // namespace gridroute::explain
