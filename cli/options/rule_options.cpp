#include "options/rule_options.hpp"

#include "gridroute/parse.hpp"
#include "output/console.hpp"

namespace gridroute::cli {

void RuleOptions::declare_steps(Options& options) {
  options.section("The rule (defaults first)");
  options.choice<Moves>(flag_of(OptionName::moves), "With 8, a diagonal step is sqrt(2) long",
                        moves_);
  options.choice<Corners>(flag_of(OptionName::corners),
                          "A diagonal step needs both, one or neither of the cells beside it free",
                          rule_.corners);
  options.choice<Charge>(flag_of(OptionName::charge),
                         "A step pays the entered cell's cost, or the mean of both", rule_.charge);
}

void RuleOptions::declare(Options& options) {
  declare_steps(options);
  options.choice<Minimize>(flag_of(OptionName::minimize),
                           "What makes a route the best; a second word breaks ties",
                           rule_.minimize);
  options.value(flag_of(OptionName::bend_cost), "X", "Added to the cost for each bend",
                [this](const std::string& text) { rule_.bend_cost = parse_number(text); });
  options.value(flag_of(OptionName::leave), "DIR",
                "The first step's direction: N (towards row 0), E, S, W, NE, SE, SW or NW",
                [this](const std::string& text) { rule_.leave = parse_heading(text); });
  options.value(flag_of(OptionName::arrive), "DIR", "The last step's direction",
                [this](const std::string& text) { rule_.arrive = parse_heading(text); });
  options.flag(flag_of(OptionName::nearest),
               "If the goal cannot be reached, go as near as possible", rule_.nearest);
}

Rule RuleOptions::rule(Units units, Moves usual_moves) const {
  Rule rule = rule_;
  rule.moves = moves_.value_or(usual_moves);
  rule.units = units;
  if (rule.moves == Moves::four && rule.corners != Corners::never) {
    warn(diagnose(Code::no_effect, OptionName::corners, " has no effect without ",
                  OptionName::moves, " 8"));
  }
  return rule;
}

}  // namespace gridroute::cli
