#include "options/rule_options.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gridroute/earth.hpp"
#include "gridroute/parse.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

/// No ground is so steep, so the sign of a percentage was most likely left out.
constexpr double steepest_likely = 5;

SlopeCost slope_cost_from(const std::string& text) {
  if (text == "tobler" || text == "Tobler") return Tobler{};
  SlopeTable table = load_slope_table(text);
  note_input(flag_of(OptionName::slope_cost), text);
  const auto is_likely = [](SlopeFactor entry) {
    return entry.grade != 0 && std::abs(entry.grade) < steepest_likely;
  };
  if (std::ranges::none_of(table, is_likely)) {
    warn(diagnose(Code::doubtful_reading, printable(text), " has grades from ",
                  100 * table.front().grade, "% to ", 100 * table.back().grade,
                  "%; if they are percentages, name their column grade%"));
  }
  return table;
}

double grade_from(const std::string& text) {
  const double grade = parse_grade(text);
  if (grade >= steepest_likely && std::isfinite(grade) && text.find('%') == std::string::npos) {
    warn(diagnose(Code::doubtful_reading, setting(OptionName::max_grade, text), " is ", 100 * grade,
                  "%; for a percentage, write ", printable(text), '%'));
  }
  return grade;
}

}  // namespace

void RuleOptions::declare_steps(Options& options) {
  options.section("Steps (defaults first)");
  options.choice<Moves>(flag_of(OptionName::moves),
                        "8 adds the diagonal steps, and 16 the knight's; hex has six steps; any "
                        "gives the shortest line",
                        moves_);
  options.choice<Corners>(flag_of(OptionName::corners),
                          "A diagonal step needs both, one or neither of the cells beside it free",
                          rule_.corners);
  options.choice<Charge>(flag_of(OptionName::charge),
                         "A step pays the entered cell's cost, or the mean of both", charge_);
  options.value(flag_of(OptionName::diagonal), "X",
                "What a diagonal step counts for in the cost, from 1 to 2; by default sqrt(2)",
                store_number(rule_.diagonal));
  options.choice<Hex>(flag_of(OptionName::hex),
                      "Which rows (r) of hexagons are shifted right, or columns (q) down",
                      rule_.hex);
  declare_slopes(options);
}

void RuleOptions::declare_slopes(Options& options) {
  options.section("Slopes");
  options.value(flag_of(OptionName::max_rise), "H",
                "The most that a step may climb; needs --elevation", store_number(rule_.max_rise));
  options.value(flag_of(OptionName::max_drop), "H", "The most that a step may fall",
                store_number(rule_.max_drop));
  options.value(flag_of(OptionName::max_grade), "25%", "The steepest step, up or down",
                [this](const std::string& text) { rule_.max_grade = grade_from(text); });
  options.value(
      flag_of(OptionName::slope_cost), "tobler|FILE",
      "Multiplies a step's cost by a hiker's seconds a metre, or by a table of grade,factor",
      [this](const std::string& text) { rule_.slope_cost = slope_cost_from(text); });
}

void RuleOptions::declare(Options& options, std::string max_cost_help) {
  declare_steps(options);
  options.section("Which route is the best");
  options.choice<Minimize>(flag_of(OptionName::minimize),
                           "What makes a route the best; a second word breaks ties",
                           rule_.minimize);
  options.value(flag_of(OptionName::bend_cost), "X", "Added to the cost for each bend",
                store_number(rule_.bend_cost));
  options.value(flag_of(OptionName::max_cost), "X", std::move(max_cost_help),
                store_number(rule_.max_cost));
  options.flag(flag_of(OptionName::smooth),
               "Straighten the route wherever that does not raise its cost", rule_.smooth);
  declare_ends(options);
}

void RuleOptions::declare_ends(Options& options) {
  options.section("Stops and headings");
  options.value(
      flag_of(OptionName::via), "ROW,COL", "A stop on the way; repeats, in order",
      [this](const std::string& text) { stops_.push_back(parse_end(text)); }, Times::any);
  options.value(flag_of(OptionName::leave), "DIR",
                "The first step's direction: N (towards row 0), E, S, W, NE, SE, SW or NW; or a "
                "choice such as E,N",
                [this](const std::string& text) { rule_.leave_any = parse_headings(text); });
  options.value(flag_of(OptionName::arrive), "DIR", "The last step's direction, or a choice",
                [this](const std::string& text) { rule_.arrive_any = parse_headings(text); });
  options.value(flag_of(OptionName::facing), "DIR",
                "The heading before the first step; turning is one bend, and turning round two",
                [this](const std::string& text) { rule_.facing = parse_heading(text); });
  options.section("When an end is blocked or cut off");
  options.flag(flag_of(OptionName::nearest),
               "If the goal cannot be reached, go as near as possible", rule_.nearest);
  options.value(flag_of(OptionName::tolerance), "D", "With --nearest, end within D of a goal",
                store_number(rule_.tolerance));
  options.value(flag_of(OptionName::escape), "D",
                "The first and the last D of the route may lie in zones and the clearance",
                store_number(rule_.escape));
}

Rule RuleOptions::rule(const Map& map, Units units, Moves usual_moves) const {
  Rule rule = rule_;
  rule.moves = moves_.value_or(map.hex ? Moves::hex : usual_moves);
  rule.units = units;
  rule.charge = charge_.value_or(rule.charge);
  for (const std::array<double, 2> stop : stops_)
    rule.via.push_back(map.end_cell(stop, units, "stop"));
  if (rule.moves == Moves::hex && !rule.hex) rule.hex = map.hex;
  if (map.hex && (rule.moves != Moves::hex || rule.hex != map.hex)) {
    warn(diagnose(Code::doubtful_reading, "the map's tiles are hexagons that lie ",
                  word_for(*map.hex), ", but ",
                  rule.moves == Moves::hex ? OptionName::hex : OptionName::moves,
                  " gives them other neighbours"));
  }
  if (const auto doubt = units_warning(map.grid, units)) warn(*doubt);
  if (rule.moves == Moves::four && rule.corners != Corners::never) {
    warn(diagnose(Code::no_effect, OptionName::corners, " has no effect without ",
                  OptionName::moves, " 8"));
  }
  if (rule.smooth && charge_ == Charge::entered) {
    warn(diagnose(Code::no_effect, OptionName::charge, " has no effect with ", OptionName::smooth,
                  ", whose cost is taken along the line"));
  }
  return rule;
}

}  // namespace gridroute::cli
