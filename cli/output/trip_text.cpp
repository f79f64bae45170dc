#include "output/trip_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "output/console.hpp"

namespace gridroute::cli {
namespace {

/// A line for each stop: its number, its label, its position and the leg that ends there.
std::string stop_lines(const Points& points, const std::vector<Stop>& stops) {
  std::size_t label_width = 0;
  std::size_t position_width = 0;
  for (const Stop& stop : stops) {
    label_width = std::max(label_width, stop_label(points, stop).size());
    position_width = std::max(position_width, stop_position(points, stop).size());
  }
  const std::size_t number_width = concat(stops.size() - 1).size();
  std::string text;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    text += fmt::format("{:>{}}  {:<{}}  {:<{}}", i, number_width, stop_label(points, stops[i]),
                        label_width, stop_position(points, stops[i]), i > 0 ? position_width : 0);
    text += i > 0 ? concat("  +", rounded(stops[i].leg), unit_suffix(points), '\n') : "\n";
  }
  return text;
}

}  // namespace

std::string text_of(const TripReport& report) {
  const Trip& trip = report.trip;
  if (is_cut_short(trip.status)) return no_answer(trip.status) + '\n';
  if (!trip) return concat("No route: ", report.message, '\n');
  std::string text = headline_of(trip, report.points) + '\n';
  if (report.gap && trip.hops > 0) text += report.message + '\n';
  return text + stop_lines(report.points, trip.stops);
}

}  // namespace gridroute::cli
