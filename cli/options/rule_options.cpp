#include "options/rule_options.hpp"

#include "console.hpp"
#include "values.hpp"

namespace gridroute::cli {

void RuleOptions::declare_steps(Options& options) {
  options.section("The rule (defaults first)");
  options.choice<Moves>("--moves", "With 8, a diagonal step is sqrt(2) long", moves_,
                        {{"4", Moves::four}, {"8", Moves::eight}});
  options.choice<Corners>(
      "--corners", "A diagonal step needs both, one or neither of the cells beside it free",
      rule_.corners,
      {{"never", Corners::never}, {"one-side", Corners::one_side}, {"always", Corners::always}});
  options.choice<Charge>("--charge", "A step pays the entered cell's cost, or the mean of both",
                         rule_.charge, {{"entered", Charge::entered}, {"mean", Charge::mean}});
}

void RuleOptions::declare(Options& options) {
  declare_steps(options);
  options.choice<Minimize>("--minimize", "What makes a route the best; a second word breaks ties",
                           rule_.minimize,
                           {{"cost", Minimize::cost},
                            {"bends", Minimize::bends},
                            {"cost,bends", Minimize::cost_then_bends},
                            {"bends,cost", Minimize::bends_then_cost}});
  options.value("--bend-cost", "X", "Added to the cost for each bend",
                [this](const std::string& text) { rule_.bend_cost = parse_number(text); });
  options.value("--leave", "DIR",
                "The first step's direction: N (towards row 0), E, S, W, NE, SE, SW or NW",
                [this](const std::string& text) { rule_.leave = parse_heading(text); });
  options.value("--arrive", "DIR", "The last step's direction",
                [this](const std::string& text) { rule_.arrive = parse_heading(text); });
  options.flag("--nearest", "If the goal cannot be reached, go as near as possible", rule_.nearest);
}

Rule RuleOptions::rule(Units units, Moves usual_moves) const {
  Rule rule = rule_;
  rule.moves = moves_.value_or(usual_moves);
  rule.units = units;
  if (rule.moves == Moves::four && rule.corners != Corners::never) {
    warn("--corners has no effect without --moves 8");
  }
  return rule;
}

}  // namespace gridroute::cli
