// Routes, wires, fields and matrices as JSON.
#include <algorithm>
#include <array>
#include <cmath>

#include "formats/writers/json_writer.hpp"
#include "gridroute/report.hpp"

namespace gridroute {

using namespace formats;

namespace {

template <class Report>
void write_cell(JsonWriter& json, const Report& report, Cell cell) {
  if (report.units == Units::world) {
    json.value(report.grid.position_of(cell));
  } else {
    json.value(cell);
  }
}

void write_vertex(JsonWriter& json, const RouteReport& report, Vertex place) {
  if (report.units == Units::world) {
    json.value(report.grid.position_at(place));
  } else {
    json.array(std::array{place.row, place.col}, [&](double number) { json.value(number); });
  }
}

void write_route(JsonWriter& json, const RouteReport& report) {
  const Route& route = report.route;
  json.key("cost").value(route.cost);
  json.key("length").value(route.length);
  json.key("steps").value(route.steps);
  json.key("bends").value(route.bends);
  json.key("waypoints");
  if (route.line.empty()) {
    json.array(route.waypoints, [&](Cell cell) { write_cell(json, report, cell); });
  } else {
    json.array(route.line, [&](Vertex place) { write_vertex(json, report, place); });
  }
  if (!route.jumps.empty())
    json.key("jumps").array(route.jumps, [&](auto jump) { json.value(jump); });
  if (route.status == Status::partial) json.key("shortfall").value(route.shortfall);
  if (report.may_escape || route.escaped > 0) json.key("escaped").value(route.escaped);
  if (!report.several_ends) return;
  json.key("start_index").value(route.start_index);
  json.key("goal_index").value(route.goal_index);
}

void write_explanation(JsonWriter& json, const RouteReport& report, const Explanation& why) {
  json.key("message").value(why.message);
  json.key("code").value(name_of(why.code));
  if (!why.blocking_zones.empty()) {
    json.key("blocking_zones").array(why.blocking_zones, [&](auto zone) { json.value(zone); });
  }
  if (why.closing_clearance) json.key("closing_clearance").value(*why.closing_clearance);
  if (why.pinch) write_cell(json.key("pinch"), report, *why.pinch);
  if (why.nearest_free) write_cell(json.key("nearest_free"), report, *why.nearest_free);
  if (why.blocked_end) write_cell(json.key("blocked_end"), report, *why.blocked_end);
  if (why.leave) json.key("leave").value(word_for(*why.leave));
  if (why.arrive) json.key("arrive").value(word_for(*why.arrive));
  if (!why.leave_any.empty()) json.key("leave").value(words_for(why.leave_any));
  if (!why.arrive_any.empty()) json.key("arrive").value(words_for(why.arrive_any));
  if (why.limit) json.key("limit").value(option_info(*why.limit).name);
  if (why.needed) json.key("needed").value(*why.needed);
  if (why.stop) json.key("stop").value(*why.stop);
  if (why.shortfall && !report.route) json.key("shortfall").value(*why.shortfall);
}

void write_wire(JsonWriter& json, const WiringReport& report, const Wire& wire) {
  const Route& route = wire.route;
  json.key("name").value(wire.net.name);
  json.key("status").value(name_of(route.status));
  json.key("cost").value(route.cost);
  route ? json.key("bends").value(route.bends) : json.key("bends").null();
  json.key("waypoints").array(route.waypoints, [&](Cell cell) { write_cell(json, report, cell); });
  json.key("lower_bound").value(wire.lower_bound);
  write_cell(json.key("start"), report, wire.net.start);
  write_cell(json.key("goal"), report, wire.net.goal);
  if (!wire.message.empty()) json.key("message").value(wire.message);
  if (!wire.contested) return;
  json.key("rivals").array(wire.rivals, [&](std::size_t rival) { json.value(rival); });
  write_cell(json.key("contested"), report, *wire.contested);
}

}  // namespace

std::string to_json(const RouteReport& report) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(report.route.status));
    if (report.route) write_route(json, report);
    if (report.explanation) write_explanation(json, report, *report.explanation);
    if (report.name) json.key("name").value(*report.name);
  });
}

Rule rule_to_explain(const Route& route, Rule rule) {
  if (route || rule.tolerance == Rule::unlimited) {
    rule.nearest = false;
    rule.tolerance = Rule::unlimited;
  }
  return rule;
}

std::string to_json(const WiringReport& report) {
  const Wiring& wiring = report.wiring;
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(wiring.status));
    json.key("wires").array(wiring.wires, [&](const Wire& wire) {
      json.object([&] { write_wire(json, report, wire); });
    });
    json.key("crossings").value(wiring.crossings);
    json.key("cost").value(wiring.cost);
    json.key("lower_bound").value(wiring.lower_bound);
    if (report.units == Units::world) json.key("world").value(true);
  });
}

FieldReport report_field(const Field& field) {
  FieldReport report;
  for (const double cost : field.costs) {
    if (std::isinf(cost)) continue;
    report.highest_cost = report.reached++ == 0 ? cost : std::max(report.highest_cost, cost);
  }
  return report;
}

std::string to_json(const FieldReport& report) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(Status::found));
    json.key("reached").value(report.reached);
    json.key("highest_cost").value(report.highest_cost);
    if (report.cost) json.key("cost").value(*report.cost);
  });
}

std::string to_json(const MatrixReport& report) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(Status::found));
    json.key("costs").array([&] {
      for (int row = 0; row < report.shape.rows; ++row) {
        json.array(report.costs.subspan(report.shape.index_of({row, 0}), report.shape.cols),
                   [&](double cost) { json.value(cost); });
      }
    });
  });
}

}  // namespace gridroute
