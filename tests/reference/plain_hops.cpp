#include "reference/plain_hops.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "points/points_data.hpp"
#include "support/layers.hpp"

namespace gridroute::test {
namespace {

double plain_distance(Point a, Point b, Metric metric) {
  const double x = std::abs(a.x - b.x);
  const double y = std::abs(a.y - b.y);
  const double z = std::abs(a.z - b.z);
  if (metric == Metric::manhattan) return x + y + z;
  if (metric == Metric::chebyshev) return std::max({x, y, z});
  if (metric == Metric::euclidean) return std::sqrt(x * x + y * y + z * z);
  constexpr double radians = std::numbers::pi / 180;
  const auto haversine = [](double degrees) {
    return std::pow(std::sin(degrees * radians / 2), 2);
  };
  const double h = haversine(x) + std::cos(a.x * radians) * std::cos(b.x * radians) * haversine(y);
  return 2 * earth_radius_km * std::asin(std::sqrt(std::min(h, 1.0)));
}

/// The reach, allowing for the rounding of decimals.
double generous(double reach) { return reach * (1 + 1e-10) + 1e-10; }

bool stop_is_at(const Points& points, const Stop& stop, const Place& place) {
  if (const auto* const bound = std::get_if<Bound>(&place)) return meets(stop.position, *bound);
  if (const auto* const position = std::get_if<Point>(&place)) return stop.position == *position;
  const std::size_t index = std::get<std::size_t>(place);
  return stop.index ? stop.index == index : stop.position == points.at(index);
}

}  // namespace

std::optional<PlainTrip> plain_hops(const Points& points, std::span<const Place> starts,
                                    std::span<const Place> goals, const HopRule& rule) {
  constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
  struct Open {
    Stop stop;
    PlainTrip trip{never};
  };
  std::vector<Open> open;
  open.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) open.push_back({{i, points.at(i)}});
  for (const Place& start : starts) {
    if (const auto* const index = std::get_if<std::size_t>(&start)) open[*index].trip = {};
    if (const auto* const free = std::get_if<Point>(&start)) open.push_back({{{}, *free}, {}});
  }
  for (const Place& goal : goals) {
    if (const auto* const free = std::get_if<Point>(&goal)) open.push_back({{{}, *free}});
  }
  const auto order = [](const PlainTrip& trip) { return std::tuple(trip.hops, trip.distance); };
  while (!open.empty()) {
    std::swap(open.back(),
              *std::ranges::min_element(open, {}, [&](const Open& o) { return order(o.trip); }));
    const Open nearest = open.back();
    open.pop_back();
    if (nearest.trip.hops == never) break;
    const auto arrives = [&](const Place& goal) { return stop_is_at(points, nearest.stop, goal); };
    if (std::ranges::any_of(goals, arrives)) return nearest.trip;
    for (Open& other : open) {
      const double leg = plain_distance(nearest.stop.position, other.stop.position, *rule.metric);
      const PlainTrip trip{nearest.trip.hops + 1, nearest.trip.distance + leg};
      if (leg <= generous(*rule.reach) && order(trip) < order(other.trip)) other.trip = trip;
    }
  }
  return std::nullopt;
}

std::string check_trip(const Points& points, std::span<const Place> starts,
                       std::span<const Place> goals, const HopRule& rule, const Trip& trip) {
  if (trip.hops + 1 != std::ssize(trip.stops)) return "its hops and stops disagree";
  if (trip.start_index >= starts.size() || trip.goal_index >= goals.size() ||
      !stop_is_at(points, trip.stops.front(), starts[trip.start_index]) ||
      !stop_is_at(points, trip.stops.back(), goals[trip.goal_index])) {
    return "it does not join the ends that it names";
  }
  // Between antipodes, both formulas lose half their digits.
  const double tolerance = rule.metric == Metric::great_circle ? 1e-3 : 1e-9;
  double distance = 0;
  for (std::size_t i = 0; i < trip.stops.size(); ++i) {
    const Stop& stop = trip.stops[i];
    const bool inner = i > 0 && i + 1 < trip.stops.size();
    if (stop.index ? stop.position != points.at(*stop.index) : inner) {
      return concat("stop ", i, " is no point");
    }
    const Point before = trip.stops[i > 0 ? i - 1 : 0].position;
    const double leg = plain_distance(before, stop.position, *rule.metric);
    if (std::abs(leg - stop.leg) > tolerance) return concat("hop ", i, " is ", leg, " long");
    if (leg > trip.reach + tolerance) return concat("hop ", i, " is out of reach");
    distance += stop.leg;
  }
  return distance == trip.distance ? "" : concat("its distance is ", distance);
}

}  // namespace gridroute::test
