#include "words.hpp"

#include <algorithm>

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

void set_option(Rule& rule, std::string_view keyword, nb::handle value) {
  const auto info = std::ranges::find(option_table(), keyword, &OptionInfo::name);
  if (info == option_table().end()) reject_keyword(keyword);
  switch (info->option) {
    case OptionName::moves: rule.moves = moves_from(value); break;
    case OptionName::corners: rule.corners = choose<Corners>(keyword, value); break;
    case OptionName::charge: rule.charge = choose<Charge>(keyword, value); break;
    case OptionName::minimize: rule.minimize = choose<Minimize>(keyword, value); break;
    case OptionName::bend_cost: rule.bend_cost = number_from(value, keyword); break;
    case OptionName::leave: rule.leave = heading_from(value); break;
    case OptionName::arrive: rule.arrive = heading_from(value); break;
    case OptionName::nearest: rule.nearest = flag_from(value, keyword); break;
    case OptionName::world: rule.units = units_from(value); break;
    default: reject_keyword(keyword);
  }
}

}  // namespace

Rule rule_from(const nb::dict& options) {
  Rule rule;
  for (const auto [option, value] : options)
    set_option(rule, text_from(option, "an option"), value);
  return rule;
}

Units units_from(nb::handle world) {
  return flag_from(world, "world") ? Units::world : Units::cells;
}

Moves moves_from(nb::handle moves) {
  const int count = whole_from(moves, "moves");
  if (const std::optional<Moves> known = value_for<Moves>(concat(count))) return *known;
  reject(about(OptionName::moves), "moves must be 4 or 8, not ", fact("value", count));
}

std::optional<Heading> heading_from(nb::handle heading) {
  if (heading.is_none()) return std::nullopt;
  if (!nb::isinstance<nb::str>(heading)) {
    reject_type("a heading",
                "a direction: 'N' (towards row 0), 'E', 'S' or 'W', or with moves=8 also 'NE', "
                "'SE', 'SW' or 'NW'",
                heading);
  }
  return parse_heading(text_from(heading, "a heading"));
}

nb::object to_python(std::optional<Heading> heading) {
  return heading ? nb::object(to_python(word_for(*heading))) : nb::none();
}

}  // namespace gridroute::python
