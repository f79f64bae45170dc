#include "planner/lines/line_rule.hpp"

#include <initializer_list>
#include <utility>

#include "base/layers.hpp"

namespace gridroute::planner {
namespace {

/// Whether each option is given.
using Given = std::initializer_list<std::pair<bool, OptionName>>;

Diagnostic line_option(const Rule& rule) {
  return rule.moves == Moves::any ? diagnose(setting(OptionName::moves, "any"))
                                  : diagnose(OptionName::smooth);
}

template <class Reason>
void refuse_any_of(Given options, const Rule& rule, const Reason& reason) {
  for (const auto& [given, option] : options) {
    if (given) reject(Code::bad_usage, option, " does not go with ", line_option(rule), reason());
  }
}

auto because(std::string_view reason) {
  return [reason] { return reason; };
}

Diagnostic use_smoothing() {
  return diagnose("; use ", OptionName::smooth, " with ", setting(OptionName::moves, 8),
                  " or 16 instead");
}

void check_shortest_line(const GridModel& grid, const Rule& rule) {
  using enum OptionName;
  const auto refuse_if = [&](bool given, std::string_view what) {
    if (!given) return;
    reject(Code::bad_usage, line_option(rule), " gives the shortest line, and takes no ", what,
           use_smoothing());
  };
  refuse_if(grid.costs != nullptr, "costs, penalties, inflation or speeds");
  refuse_if(grid.links != nullptr, "links");
  refuse_if(grid.spacing_in(rule.units) != nullptr && grid.frame->is_in_degrees(),
            "map in degrees");
  refuse_any_of({{rule.smooth, smooth}}, rule, because(", whose line is the shortest already"));
  refuse_any_of(
      {{rule.corners != Corners::never, corners}, {rule.charge != Charge::entered, charge}}, rule,
      because(", which takes no steps"));
  refuse_any_of({{!rule.leaves().empty(), leave},
                 {!rule.arrives().empty(), arrive},
                 {rule.escape > 0, escape},
                 {grid.wrap != Wrap::none, wrap},
                 {grid.body != one_cell, body}},
                rule, use_smoothing);
}

}  // namespace

void check_line_rule(const GridModel& grid, const Rule& rule) {
  using enum OptionName;
  refuse_any_of({{rule.minimize != Minimize::cost, minimize},
                 {rule.bend_cost > 0, bend_cost},
                 {rule.facing.has_value(), facing}},
                rule, because(", which does not count bends"));
  refuse_any_of({{rule.diagonal.has_value(), diagonal}}, rule,
                because(", whose lengths are the true ones"));
  refuse_any_of({{rule.max_rise != Rule::unlimited, max_rise},
                 {rule.max_drop != Rule::unlimited, max_drop},
                 {rule.max_grade != Rule::unlimited, max_grade},
                 {!std::holds_alternative<std::monostate>(rule.slope_cost), slope_cost}},
                rule, because(", since it is a rule for single steps"));
  if (rule.moves == Moves::hex) {
    reject(Code::bad_usage, setting(moves, "hex"), " does not go with ", line_option(rule),
           ", which is for squares");
  }
  refuse_any_of({{rule.hex.has_value(), hex}}, rule, because(", which is for squares"));
  if (grid.exits) {
    reject(Code::bad_usage, about(exits), "one-way cells do not go with ", line_option(rule),
           ", since they are a rule for single steps");
  }
  if (rule.moves == Moves::any) check_shortest_line(grid, rule);
}

void check_gives_steps(const Rule& rule, std::string_view what) {
  if (!rule.gives_line()) return;
  reject(Code::bad_usage, what, " is made of steps from cell to cell, so ", line_option(rule),
         " is not for it; ", setting(OptionName::moves, 16), " comes nearest to any angle");
}

}  // namespace gridroute::planner
