#include "output/route_text.hpp"

#include <algorithm>
#include <cctype>

#include "output/console.hpp"

namespace gridroute::cli {
namespace {

std::string name_of(const RouteReport& report, Vertex place) {
  return report.units == Units::world ? concat(report.grid.position_at(place))
                                      : concat(rounded(place.row), ',', rounded(place.col));
}

std::string length_in(const RouteReport& report, double length) {
  const bool has_unit = report.units == Units::world && !report.grid.frame()->unit.empty();
  return concat(rounded(length), has_unit ? ' ' + printable(report.grid.frame()->unit) : "");
}

/// The first and the last few, in lines that fit a terminal. A jump has a double arrow. They follow
/// `lead` on the first line.
std::string waypoint_lines(const RouteReport& report, std::string_view lead = {}) {
  constexpr std::size_t most_at_each_end = 10;
  constexpr std::size_t width = 100;
  std::string text(lead);
  const auto add = [&](const std::string& item, std::string_view joint) {
    const std::size_t used = text.size() - (text.rfind('\n') + 1);
    if (text.size() > lead.size())
      text += concat(used + 2 + joint.size() + item.size() <= width ? ' ' : '\n', joint, ' ');
    text += item;
  };
  const std::vector<Vertex> waypoints = report.route.vertices();
  for (std::size_t i = 0; i < waypoints.size(); ++i) {
    if (i == most_at_each_end && waypoints.size() > 2 * most_at_each_end + 1) {
      add(concat('(', waypoints.size() - 2 * most_at_each_end, " more; --json lists all)"), ">");
      i = waypoints.size() - most_at_each_end;
    }
    add(name_of(report, waypoints[i]),
        std::ranges::binary_search(report.route.jumps, i - 1) ? ">>" : ">");
  }
  return text + '\n';
}

}  // namespace

std::string text_of(const RouteReport& report) {
  const Route& route = report.route;
  if (is_cut_short(route.status)) return no_answer(route.status) + '\n';
  const std::string reason = report.explanation ? printable(report.explanation->message) : "";
  if (!route) return concat("No route: ", reason, '\n');
  const bool partial = route.status == Status::partial;
  std::string text = headline_of(route, report.grid, report.units);
  if (report.several_ends) {
    text += concat(", from start ", route.start_index, partial ? " towards goal " : " to goal ",
                   route.goal_index);
  }
  text += concat('\n', waypoint_lines(report));
  if (route.escaped > 0) text += concat("It escapes for ", length_in(report, route.escaped), '\n');
  if (!partial) return text;
  return concat(text, "It ends short by ", length_in(report, route.shortfall), ": ", reason, '\n');
}

std::string text_of(const WiringReport& report) {
  const Wiring& wiring = report.wiring;
  std::string text = headline_of(wiring) + '\n';
  std::string failures;
  for (std::size_t i = 0; i < wiring.wires.size(); ++i) {
    const Wire& wire = wiring.wires[i];
    const Route& route = wire.route;
    const std::string name = wire.net.name.empty() ? concat("Net ", i) : printable(wire.net.name);
    if (route) {
      text += waypoint_lines(
          {report.grid, report.units, route},
          concat(name, ": cost ", rounded(route.cost), ", ", counted(route.bends, "bend"), ": "));
    } else {
      failures +=
          concat(name, ": no route",
                 is_cut_short(route.status) ? " yet" : ": " + printable(wire.message), '\n');
    }
  }
  if (is_cut_short(wiring.status)) failures += "The time ran out, so these wires are unfinished\n";
  return text + failures;
}

std::string csv_columns(const Rule& rule) {
  return concat("query,status,cost,length,steps,bends",
                rule.tolerance != Rule::unlimited ? ",shortfall" : "",
                rule.escape > 0 ? ",escaped" : "");
}

void append_csv(std::string& text, std::size_t query, const Route& route, const Rule& rule) {
  const auto add = [&](const auto& field) { append(text += ',', field); };
  append(text, query);
  add(name_of(route.status));
  const bool has_tolerance = rule.tolerance != Rule::unlimited;
  if (!route) {
    text.append(4 + int{has_tolerance} + int{rule.escape > 0}, ',');
    return;
  }
  const std::size_t cost_at = text.size();
  add(route.cost);
  if (route.length == route.cost) {
    text.append(text, cost_at);  // Copying digits is quicker than finding them.
  } else {
    add(route.length);
  }
  add(route.steps);
  add(route.bends);
  if (has_tolerance) add(route.shortfall);
  if (rule.escape > 0) add(route.escaped);
}

void append_csv_text(std::string& text, std::string_view field) {
  text += ",\"";
  if (field.find_first_of("=+-@") == 0) text += '\'';
  for (const char c : printable(field)) text.append(c == '"' ? 2 : 1, c);
  text += '"';
}

void append_csv_name(std::string& text, std::string_view name) {
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  const auto may_follow = [&](char c) { return is_plain(c) || c == ' ' || c == '-' || c == '.'; };
  if (name.empty() || (is_plain(name.front()) && std::ranges::all_of(name, may_follow))) {
    append(text += ',', name);
  } else {
    append_csv_text(text, name);
  }
}

}  // namespace gridroute::cli
