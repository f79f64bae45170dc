#include "conversions/words.hpp"

#include <algorithm>
#include <stdexcept>

#include "conversions/cells.hpp"
#include "gridroute/parse.hpp"

namespace gridroute::python {
namespace {

[[noreturn]] void reject_keyword(std::string_view keyword) {
  std::vector<std::string> known;
  for (const OptionInfo& info : option_table()) {
    if (info.of_rule) known.emplace_back(info.name);
  }
  throw nb::type_error(
      concat("there is no option ", quote(keyword), "; a rule has ", listed(known)).c_str());
}

Headings heading_text_from(nb::handle text) {
  if (!nb::isinstance<nb::str>(text)) {
    reject_type("a heading",
                "a direction: 'N' (towards row 0), 'E', 'S' or 'W', or with moves=8 also 'NE', "
                "'SE', 'SW' or 'NW'",
                text);
  }
  return parse_headings(text_from(text, "a heading"));
}

double grade_from(nb::handle grade, std::string_view what) {
  return nb::isinstance<nb::str>(grade) ? parse_grade(text_from(grade, what))
                                        : number_from(grade, what);
}

SlopeCost slope_cost_from(nb::handle given) {
  if (nb::isinstance<nb::str>(given)) return Tobler{};
  return vector_of(given, [](nb::handle row) {
    return SlopeFactor{number_from(row[0], "a grade"), number_from(row[1], "a factor")};
  });
}

/// For the options that None leaves as they are.
void set_unless_none(Rule& rule, OptionName option, nb::handle value) {
  if (value.is_none()) return;
  const std::string_view keyword = option_info(option).name;
  // Other packages turn diagonal steps on in this way.
  if (option == OptionName::diagonal && PyBool_Check(value.ptr()))
    throw nb::type_error("diagonal is what a diagonal step counts for; to allow one, pass moves=8");
  if (PyBool_Check(value.ptr()))
    throw nb::type_error(concat(keyword, " takes a value, and is not True or False").c_str());
  switch (option) {
    case OptionName::diagonal: rule.diagonal = number_from(value, keyword); break;
    case OptionName::hex: rule.hex = choose<Hex>(keyword, value); break;
    case OptionName::max_rise: rule.max_rise = number_from(value, keyword); break;
    case OptionName::max_drop: rule.max_drop = number_from(value, keyword); break;
    case OptionName::max_grade: rule.max_grade = grade_from(value, keyword); break;
    case OptionName::slope_cost: rule.slope_cost = slope_cost_from(value); break;
    case OptionName::facing: rule.facing = parse_heading(text_from(value, keyword)); break;
    case OptionName::max_cost: rule.max_cost = number_from(value, keyword); break;
    case OptionName::tolerance: rule.tolerance = number_from(value, keyword); break;
    case OptionName::escape: rule.escape = number_from(value, keyword); break;
    case OptionName::via: break;  // `rule_from` reads it last.
    default: throw std::logic_error("a rule's option has no reader");
  }
}

void set_option(Rule& rule, std::string_view keyword, nb::handle value) {
  const auto info = std::ranges::find(option_table(), keyword, &OptionInfo::name);
  if (info == option_table().end() || !info->of_rule) reject_keyword(keyword);
  switch (info->option) {
    case OptionName::moves: rule.moves = moves_from(value); break;
    case OptionName::corners: rule.corners = choose<Corners>(keyword, value); break;
    case OptionName::charge: rule.charge = choose<Charge>(keyword, value); break;
    case OptionName::minimize: rule.minimize = choose<Minimize>(keyword, value); break;
    case OptionName::bend_cost: rule.bend_cost = number_from(value, keyword); break;
    case OptionName::leave: rule.leave_any = headings_from(value); break;
    case OptionName::arrive: rule.arrive_any = headings_from(value); break;
    case OptionName::nearest: rule.nearest = flag_from(value, keyword); break;
    case OptionName::smooth: rule.smooth = flag_from(value, keyword); break;
    case OptionName::world: rule.units = units_from(value); break;
    default: set_unless_none(rule, info->option, value);
  }
}

}  // namespace

Rule rule_from(const Grid& grid, const nb::dict& options) {
  Rule rule;
  nb::handle stops;
  for (const auto [option, value] : options) {
    const std::string_view keyword = text_from(option, "an option");
    if (keyword == "via" && !value.is_none()) stops = value;
    set_option(rule, keyword, value);
  }
  // Only now are the units known.
  if (stops) rule.via = cells_from(grid, stops, rule.units, "stop");
  return rule;
}

Units units_from(nb::handle world) {
  return flag_from(world, "world") ? Units::world : Units::cells;
}

Moves moves_from(nb::handle moves) {
  for (const Moves named : {Moves::hex, Moves::any}) {
    if (nb::isinstance<nb::str>(moves) && text_from(moves, "moves") == word_for(named))
      return named;
  }
  if (PyIndex_Check(moves.ptr()) == 0) reject_type("moves", "4, 8, 16, 'hex' or 'any'", moves);
  const int count = whole_from(moves, "moves");
  if (const std::optional<Moves> known = value_for<Moves>(concat(count))) return *known;
  reject(about(OptionName::moves), "moves must be 4, 8, 16, 'hex' or 'any', not ",
         fact("value", count));
}

Headings headings_from(nb::handle headings) {
  if (headings.is_none()) return {};
  if (!PyList_Check(headings.ptr()) && !PyTuple_Check(headings.ptr()) &&
      !PyAnySet_Check(headings.ptr()))
    return heading_text_from(headings);
  Headings all;
  for (const nb::handle text : headings) all = all | heading_text_from(text);
  if (all.empty()) reject("a choice of headings is empty; for any heading, give None");
  return all;
}

nb::object to_python(std::optional<Heading> one, Headings several) {
  const Headings all = one ? several | Headings{*one} : several;
  return all.empty() ? nb::none() : nb::object(to_python(words_for(all)));
}

}  // namespace gridroute::python
