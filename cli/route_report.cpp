#include "route_report.hpp"

#include "base/message.hpp"
#include "formats/writers/json_writer.hpp"
#include "picture/captions.hpp"

namespace gridroute::cli {
namespace {

std::string name_of(const RouteReport& report, Cell cell) {
  return report.units == Units::world ? concat(report.grid.position_of(cell)) : concat(cell);
}

/// The first and the last few, in lines that fit a terminal.
std::string waypoint_lines(const RouteReport& report) {
  constexpr std::size_t most_at_each_end = 10;
  constexpr std::size_t width = 100;
  std::string text;
  const auto add = [&](const std::string& item) {
    const std::size_t used = text.size() - (text.rfind('\n') + 1);
    if (used > 0) text += used + 3 + item.size() <= width ? " > " : "\n> ";
    text += item;
  };
  const std::vector<Cell>& waypoints = report.route.waypoints;
  for (std::size_t i = 0; i < waypoints.size(); ++i) {
    if (i == most_at_each_end && waypoints.size() > 2 * most_at_each_end + 1) {
      add(concat('(', waypoints.size() - 2 * most_at_each_end, " more; --json lists all)"));
      i = waypoints.size() - most_at_each_end;
    }
    add(name_of(report, waypoints[i]));
  }
  return text + '\n';
}

void write_cell(JsonWriter& json, const RouteReport& report, Cell cell) {
  if (report.units == Units::world) {
    json.value(report.grid.position_of(cell));
  } else {
    json.value(cell);
  }
}

void write_route(JsonWriter& json, const RouteReport& report) {
  const Route& route = report.route;
  json.key("cost").value(route.cost);
  json.key("length").value(route.length);
  json.key("steps").value(route.steps);
  json.key("bends").value(route.bends);
  json.key("waypoints").array(route.waypoints, [&](Cell cell) { write_cell(json, report, cell); });
  if (!report.several_ends) return;
  json.key("start_index").value(route.start_index);
  json.key("goal_index").value(route.goal_index);
}

void write_explanation(JsonWriter& json, const RouteReport& report, const Explanation& why) {
  json.key("message").value(why.message);
  if (!why.blocking_zones.empty()) {
    json.key("blocking_zones").array(why.blocking_zones, [&](auto zone) { json.value(zone); });
  }
  if (why.closing_clearance) json.key("closing_clearance").value(*why.closing_clearance);
  if (why.pinch) write_cell(json.key("pinch"), report, *why.pinch);
  if (why.nearest_free) write_cell(json.key("nearest_free"), report, *why.nearest_free);
}

}  // namespace

std::string summary_of(const RouteReport& report) {
  const Route& route = report.route;
  const std::string reason = report.explanation ? printable(report.explanation->message) : "";
  if (!route) return concat("No route: ", reason, '\n');
  const bool partial = route.status == Status::partial;
  std::string text = picture::headline_of(route, report.grid, report.units);
  if (report.several_ends) {
    text += concat(", from start ", route.start_index, partial ? " towards goal " : " to goal ",
                   route.goal_index);
  }
  text += concat('\n', waypoint_lines(report));
  return partial ? concat(text, "It ends short: ", reason, '\n') : text;
}

std::string json_of(const RouteReport& report) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(report.route.status));
    if (report.route) write_route(json, report);
    if (report.explanation) write_explanation(json, report, *report.explanation);
  });
}

void append_csv(std::string& text, std::size_t query, const Route& route) {
  const auto add = [&](const auto& field) { append(text += ',', field); };
  append(text, query);
  add(name_of(route.status));
  if (!route) {
    text += ",,,,";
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
}

void append_csv_text(std::string& text, std::string_view field) {
  text += ",\"";
  if (field.find_first_of("=+-@") == 0) text += '\'';
  for (const char c : printable(field)) text.append(c == '"' ? 2 : 1, c);
  text += '"';
}

}  // namespace gridroute::cli
