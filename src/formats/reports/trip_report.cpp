// The answer to a question about points, with its reason, and as JSON.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "formats/text/text.hpp"
#include "formats/writers/json_writer.hpp"
#include "gridroute/parse.hpp"
#include "gridroute/report.hpp"

namespace gridroute {

using namespace formats;

namespace {

/// `reach` as `rounded` shows it, but rounded up if that would not work. Such noise as that of
/// 0.30000000000000004 is allowed for by the search, so only `works` can tell.
template <class Works>
std::string rounded_reach(double reach, Works works) {
  std::string nearest = rounded(reach);
  const double shortfall = reach - parse_number(nearest);
  if (shortfall <= 0 || (shortfall < 1e-6 * reach && works(parse_number(nearest)))) return nearest;
  const double last_digit = std::min(1e-4, std::pow(10, std::floor(std::log10(reach)) - 3));
  const std::string above = rounded(reach + last_digit / 2);
  return parse_number(above) >= reach ? above : concat(reach);
}

std::string gap_in_words(const Points& points, const Gap& gap, std::string_view least_reach) {
  const auto name = [&](const Stop& stop) {
    return stop.index ? stop_label(points, stop) : stop_position(points, stop);
  };
  return concat("least reach that works is ", least_reach, unit_suffix(points),
                ", for the gap from ", name(gap.from), " to ", name(gap.to));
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

std::string_view name_of(TripReport::Code code) {
  constexpr std::array<std::string_view, 3> names{"none", "reach", "no_goal"};
  return names.at(static_cast<std::size_t>(code));
}

TripReport report_trip(const Points& points, std::span<const Place> starts,
                       std::span<const Place> goals, const HopRule& rule,
                       const CallOptions& call) try {
  const auto began = std::chrono::steady_clock::now();
  const auto trip_within = [&](double reach) {
    Trip trip =
        points.hops(starts, goals, {reach, rule.metric, rule.minimize}, call.left_since(began));
    if (is_cut_short(trip.status)) throw Stopped(trip.status);
    return trip;
  };
  TripReport report{.points = points, .several_ends = starts.size() > 1 || goals.size() > 1};
  if (rule.reach) report.trip = trip_within(*rule.reach);
  if (report.trip) return report;

  report.gap = points.min_reach(starts, goals, rule.metric, call.left_since(began));
  if (!report.gap) {
    report.message = "no point meets the goal";
    return report;
  }
  if (!rule.reach) report.trip = trip_within(report.gap->reach);
  const auto works = [&](double reach) { return static_cast<bool>(trip_within(reach)); };
  const std::string gap =
      gap_in_words(points, *report.gap, rounded_reach(report.gap->reach, works));
  report.message = report.trip ? "The " + gap
                               : concat("a reach of ", figures(report.trip.reach, 12),
                                        unit_suffix(points), " is too short; the ", gap);
  return report;
} catch (const Stopped& stop) {
  return {.points = points, .trip = {.status = stop.status()}, .message = stop.what()};
}

std::string to_json(const TripReport& report) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(name_of(report.trip.status));
    if (report.trip) {
      write_trip(json, report);
    } else {
      json.key("message").value(report.message);
      json.key("code").value(name_of(report.code()));
    }
    if (!report.gap) return;
    json.key("min_reach").value(report.gap->reach);
    json.key("gap").array(std::array{report.gap->from, report.gap->to},
                          [&](const Stop& stop) { write_stop(json, report.points, stop); });
  });
}

}  // namespace gridroute
