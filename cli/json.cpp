#include "json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

namespace gridroute::cli {
namespace {

using Json = nlohmann::ordered_json;

/// 8, not 8.0.
Json json_number(double value) {
  if (std::abs(value) < 0x1p53 && value == std::trunc(value))
    return static_cast<std::int64_t>(value);
  return value;
}

/// All ASCII, so that users' text cannot reach a terminal as a control code.
std::string json_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json json_stop(const Points& points, const Stop& stop) {
  if (!stop.index) return nullptr;
  return points.ids().empty() ? Json(*stop.index) : Json(points.ids()[*stop.index]);
}

}  // namespace

std::string to_json(const Route& route, const std::optional<Explanation>& explanation) {
  Json json{{"status", name_of(route.status)}};
  if (route) {
    json["cost"] = json_number(route.cost);
    json["length"] = json_number(route.length);
    json["steps"] = route.steps;
    json["bends"] = route.bends;
    Json& waypoints = json["waypoints"];
    for (const Cell cell : route.waypoints) waypoints.push_back({cell.row, cell.col});
  }
  if (explanation) {
    json["message"] = explanation->message;
    if (!explanation->blocking_zones.empty()) json["blocking_zones"] = explanation->blocking_zones;
  }
  return json_line(json);
}

std::string to_json(const Points& points, const Trip& trip) {
  Json json{{"status", name_of(trip.status)}};
  if (trip) {
    json["hops"] = trip.hops;
    json["distance"] = json_number(trip.distance);
    Json& stops = json["stops"];
    for (const Stop& stop : trip.stops) stops.push_back(json_stop(points, stop));
  }
  return json_line(json);
}

}  // namespace gridroute::cli
