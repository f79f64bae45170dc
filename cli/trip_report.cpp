#include "trip_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/message.hpp"
#include "formats/writers/json_writer.hpp"
#include "picture/captions.hpp"

namespace gridroute::cli {
namespace {

using picture::rounded;
using picture::unit_suffix;

std::string position_of(const Points& points, const Stop& stop) {
  const auto [x, y, z] = stop.position;
  return points.space() == Space::volume ? concat(x, ',', y, ',', z) : concat(x, ',', y);
}

/// Its id or its row; empty for a free position.
std::string label_of(const Points& points, const Stop& stop) {
  if (!stop.index) return "";
  const bool has_id = !points.ids().empty() && !points.ids()[*stop.index].empty();
  return has_id ? printable(points.ids()[*stop.index]) : concat("row ", *stop.index);
}

std::string gap_clause(const TripReport& report, const Gap& gap) {
  const auto name = [&](const Stop& stop) {
    return stop.index ? label_of(report.points, stop) : position_of(report.points, stop);
  };
  return concat("least reach that works is ", report.least_reach, unit_suffix(report.points),
                ", for the gap from ", name(gap.from), " to ", name(gap.to));
}

std::string reason_of(const TripReport& report) {
  if (!report.gap) return "no point meets the goal";
  return concat("a reach of ", picture::figures(report.trip.reach, 12), unit_suffix(report.points),
                " is too short; the ", gap_clause(report, *report.gap));
}

/// A line for each stop: its number, its label, its position and the leg that ends there.
std::string stop_lines(const Points& points, const std::vector<Stop>& stops) {
  std::size_t label_width = 0;
  std::size_t position_width = 0;
  for (const Stop& stop : stops) {
    label_width = std::max(label_width, label_of(points, stop).size());
    position_width = std::max(position_width, position_of(points, stop).size());
  }
  const std::size_t number_width = concat(stops.size() - 1).size();
  std::string text;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    text += fmt::format("{:>{}}  {:<{}}  {:<{}}", i, number_width, label_of(points, stops[i]),
                        label_width, position_of(points, stops[i]), i > 0 ? position_width : 0);
    text += i > 0 ? concat("  +", rounded(stops[i].leg), unit_suffix(points), '\n') : "\n";
  }
  return text;
}

void write_stop(JsonWriter& json, const Points& points, const Stop& stop) {
  if (!stop.index) {
    json.null();
  } else if (points.ids().empty()) {
    json.value(*stop.index);
  } else {
    json.value(points.ids()[*stop.index]);
  }
}

void write_trip(JsonWriter& json, const TripReport& report) {
  const Trip& trip = report.trip;
  json.key("hops").value(trip.hops);
  json.key("distance").value(trip.distance);
  json.key("stops").array(trip.stops,
                          [&](const Stop& stop) { write_stop(json, report.points, stop); });
  json.key("legs").array(std::span(trip.stops).subspan(1),
                         [&](const Stop& stop) { json.value(stop.leg); });
  if (!report.several_ends) return;
  json.key("start_index").value(trip.start_index);
  json.key("goal_index").value(trip.goal_index);
}

}  // namespace

std::string summary_of(const TripReport& report) {
  const Trip& trip = report.trip;
  if (!trip) return concat("No route: ", reason_of(report), '\n');
  std::string text = picture::headline_of(trip, report.points) + '\n';
  if (report.gap && trip.hops > 0) text += concat("The ", gap_clause(report, *report.gap), '\n');
  return text + stop_lines(report.points, trip.stops);
}

std::string json_of(const TripReport& report) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(report.trip.status));
    if (report.trip) {
      write_trip(json, report);
    } else {
      json.key("message").value(reason_of(report));
    }
    if (!report.gap) return;
    json.key("min_reach").value(report.gap->reach);
    json.key("gap").array(std::array{report.gap->from, report.gap->to},
                          [&](const Stop& stop) { write_stop(json, report.points, stop); });
  });
}

}  // namespace gridroute::cli
