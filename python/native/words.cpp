#include "words.hpp"

#include <array>

#include "formats/text/ends.hpp"

namespace gridroute::python {
namespace {

void set_option(Rule& rule, std::string_view option, nb::handle value) {
  if (option == "moves") {
    rule.moves = moves_from(value);
  } else if (option == "corners") {
    using enum Corners;
    rule.corners = choose<Corners>(option, value,
                                   {{"never", never}, {"one-side", one_side}, {"always", always}});
  } else if (option == "charge") {
    using enum Charge;
    rule.charge = choose<Charge>(option, value, {{"entered", entered}, {"mean", mean}});
  } else if (option == "minimize") {
    rule.minimize = choose<Minimize>(option, value,
                                     {{"cost", Minimize::cost},
                                      {"bends", Minimize::bends},
                                      {"cost,bends", Minimize::cost_then_bends},
                                      {"bends,cost", Minimize::bends_then_cost}});
  } else if (option == "bend_cost") {
    rule.bend_cost = number_from(value, option);
  } else if (option == "leave") {
    rule.leave = heading_from(value);
  } else if (option == "arrive") {
    rule.arrive = heading_from(value);
  } else if (option == "nearest") {
    rule.nearest = flag_from(value, option);
  } else if (option == "world") {
    rule.units = units_from(value);
  } else {
    throw nb::type_error(concat("there is no option ", quote(option),
                                "; a rule has moves, corners, charge, minimize, bend_cost, leave, "
                                "arrive, nearest and world")
                             .c_str());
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
  if (count != 4 && count != 8) reject("moves must be 4 or 8, not ", count);
  return static_cast<Moves>(count);
}

std::optional<Heading> heading_from(nb::handle heading) {
  if (heading.is_none()) return std::nullopt;
  return parse_heading(text_from(heading, "a heading"));
}

nb::object to_python(std::optional<Heading> heading) {
  constexpr std::array letters{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
  if (!heading) return nb::none();
  return nb::str(letters[static_cast<std::size_t>(*heading)]);
}

Status status_from(nb::handle status) {
  using enum Status;
  const auto named = [](Status meaning) { return Choice<Status>{name_of(meaning), meaning}; };
  return choose(
      "a status", status,
      {named(found), named(partial), named(no_route), named(start_blocked), named(goal_blocked)});
}

nb::str in_python_words(std::string message) {
  constexpr std::array<Choice<std::string_view>, 7> hints{{{"--world", "world=True"},
                                                           {"--invert", "invert=True"},
                                                           {"--walls", "walls="},
                                                           {"--threshold", "threshold="},
                                                           {"--format", "format="},
                                                           {"as --costs", "to load_costs"},
                                                           {"as --zones", "to load_zones"}}};
  for (const auto& [typed, python] : hints) {
    // The space keeps a file's name, such as map--world.png, as it is.
    const std::size_t at = message.rfind(concat(' ', typed));
    if (at != std::string::npos) message.replace(at + 1, typed.size(), python);
  }
  return to_python(message);
}

}  // namespace gridroute::python
