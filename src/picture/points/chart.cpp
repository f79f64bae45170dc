#include "picture/points/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "base/layers.hpp"
#include "base/overloaded.hpp"

namespace gridroute::picture {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;
/// With more points than this, only the surroundings of the trip are shown.
constexpr std::size_t most_points_shown_whole = 500;

constexpr double far_away = std::numeric_limits<double>::infinity();
constexpr Extent no_extent{far_away, -far_away, far_away, -far_away};

Point direction_of(Point place) {
  const double latitude = place.x * radians_a_degree;
  const double longitude = place.y * radians_a_degree;
  return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
          std::sin(latitude)};
}

/// A place on the great circle between two others, a `share` of the way along their chord.
Point on_great_circle(Point from, Point to, double share) {
  const Point a = direction_of(from);
  const Point b = direction_of(to);
  const Point at{std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share),
                 std::lerp(a.z, b.z, share)};
  return {std::atan2(at.z, std::hypot(at.x, at.y)) / radians_a_degree,
          std::atan2(at.y, at.x) / radians_a_degree};
}

/// How far east of `meridian` a longitude lies, from 0 up to 360.
double east_of(double meridian, double longitude) {
  return std::fmod(std::fmod(longitude - meridian, 360) + 360, 360);
}

/// The middle of the longest stretch of whole degrees east of −180 that are not `used`.
std::optional<double> widest_opening(const std::array<bool, 360>& used) {
  std::optional<double> middle;
  for (int degree = 0, length = 0, longest = 0; degree < 720; ++degree) {
    length = used.at(degree % 360) ? 0 : length + 1;
    if (length <= longest) continue;
    longest = length;
    middle = east_of(0, degree + 1 - length / 2.0) - 180;
  }
  return middle;
}

Extent grown(const Extent& extent, double across, double up) {
  return {extent.left - across, extent.right + across, extent.bottom - up, extent.top + up};
}

double longer_side(const Extent& extent) {
  return std::max(extent.right - extent.left, extent.top - extent.bottom);
}

}  // namespace

void Extent::include(Spot place) {
  *this = {std::min(left, place.x), std::max(right, place.x), std::min(bottom, place.y),
           std::max(top, place.y)};
}

Chart::Chart(const PointScene& scene)
    : scene_(scene), globe_(scene.points.space() == Space::globe) {
  add_ends(scene.starts, starts_);
  add_ends(scene.goals, goals_);
  if (scene.trip) {
    starts_.push_back(scene.trip.stops.front());
    goals_.push_back(scene.trip.stops.back());
  }
  const std::vector<Point> positions = subject();
  for (const Point position : positions) {
    if (!std::isfinite(position.x + position.y)) reject("a position to draw is not finite");
  }
  if (globe_) choose_cut(positions);
  choose_extent(positions);
}

void Chart::add_ends(std::span<const Place> places, std::vector<Stop>& ends) {
  const auto add_point = [&](std::size_t index) {
    ends.push_back({index, scene_.points.at(index)});
  };
  for (const Place& place : places) {
    std::visit(
        Overloaded{add_point, [&](const std::string& id) { add_point(scene_.points.find(id)); },
                   [&](Point position) { ends.push_back({.position = position}); },
                   [&](Bound bound) { bounds_.push_back(bound); }},
        place);
  }
}

std::vector<Point> Chart::course_of(Point from, Point to) const {
  std::vector<Point> course{from};
  if (globe_) {
    const double degrees = std::abs(from.x - to.x) + std::abs(std::remainder(from.y - to.y, 360));
    const int pieces = degrees < 360 ? static_cast<int>(2 * degrees) + 1 : 1;
    for (int i = 1; i < pieces; ++i) course.push_back(on_great_circle(from, to, 1.0 * i / pieces));
  }
  course.push_back(to);
  return course;
}

std::vector<Point> Chart::subject() const {
  std::vector<Point> positions;
  const auto add_hop = [&](const Stop& from, const Stop& to) {
    std::ranges::copy(course_of(from.position, to.position), std::back_inserter(positions));
  };
  const std::vector<Stop>& stops = scene_.trip.stops;
  for (std::size_t i = 1; i < stops.size(); ++i) add_hop(stops[i - 1], stops[i]);
  if (scene_.gap) add_hop(scene_.gap->from, scene_.gap->to);
  for (const Stop& start : starts_) positions.push_back(start.position);
  for (const Stop& goal : goals_) positions.push_back(goal.position);
  return positions;
}

void Chart::choose_cut(std::span<const Point> subject) {
  std::array<bool, 360> used{};
  const auto use = [&](Point point) { used.at(static_cast<int>(east_of(-180, point.y))) = true; };
  std::ranges::for_each(subject, use);
  if (!subject.empty()) cut_ = widest_opening(used).value_or(cut_);
  if (!subject.empty() && scene_.points.size() > most_points_shown_whole) return;
  for (std::size_t i = 0; i < scene_.points.size(); ++i) use(scene_.points.at(i));
  if (scene_.points.size() > 0) cut_ = widest_opening(used).value_or(cut_);
}

void Chart::choose_extent(std::span<const Point> subject) {
  Extent focus = no_extent;
  for (const Point position : subject) focus.include(flattened(position));
  Extent all = focus;
  for (std::size_t i = 0; i < scene_.points.size(); ++i)
    all.include(flattened(scene_.points.at(i)));
  if (all.left > all.right) all = {};
  if (scene_.points.size() > most_points_shown_whole && longer_side(focus) > 0) {
    const double margin = longer_side(focus) / (scene_.trip.hops < 5 && !scene_.gap ? 1 : 4);
    focus = grown(focus, margin, margin);
    all = {std::max(all.left, focus.left), std::min(all.right, focus.right),
           std::max(all.bottom, focus.bottom), std::min(all.top, focus.top)};
  }
  // The margin gives a single point, or a row of them, an area.
  const double size = std::max({std::abs(all.left), std::abs(all.top), 1e-200});
  const double margin = std::max(longer_side(all) > 0 ? longer_side(all) / 25 : 1, size * 1e-12);
  extent_ = grown(all, margin, margin);
  if (!globe_) return;
  extent_.bottom = std::max(extent_.bottom, -90.0);
  extent_.top = std::min(extent_.top, 90.0);
}

Spot Chart::flattened(Point point) const {
  return globe_ ? Spot{cut_ + east_of(cut_, point.y), point.x} : Spot{point.x, point.y};
}

Spot Chart::share_of(Spot place) const {
  return {(place.x - extent_.left) / (extent_.right - extent_.left),
          (extent_.top - place.y) / (extent_.top - extent_.bottom)};
}

double Chart::squeeze() const {
  return globe_ ? std::max(std::cos((extent_.bottom + extent_.top) / 2 * radians_a_degree), 0.1)
                : 1;
}

double Chart::aspect() const {
  return (extent_.right - extent_.left) * squeeze() / (extent_.top - extent_.bottom);
}

std::optional<Spot> Chart::spot_of(Point point) const {
  const Spot spot = share_of(flattened(point));
  const bool in_view = spot.x >= 0 && spot.x <= 1 && spot.y >= 0 && spot.y <= 1;
  return in_view ? std::optional(spot) : std::nullopt;
}

std::vector<std::vector<Spot>> Chart::lines_of(Point from, Point to) const {
  std::vector<std::vector<Spot>> lines(1);
  double last_x = flattened(from).x;
  for (const Point point : course_of(from, to)) {
    const Spot place = flattened(point);
    if (globe_ && std::abs(place.x - last_x) > 180) lines.emplace_back();
    lines.back().push_back(share_of(place));
    last_x = place.x;
  }
  return lines;
}

std::vector<std::vector<Spot>> Chart::bound_lines() const {
  std::vector<std::vector<Spot>> lines;
  for (const Bound& bound : bounds_) {
    for (const double edge : {bound.low, bound.high}) {
      if (bound.axis > 1 || !std::isfinite(edge)) continue;
      const auto [x, y] = share_of(flattened({edge, edge}));
      if (runs_across(bound.axis) && x >= 0 && x <= 1) lines.push_back({{x, 0}, {x, 1}});
      if (!runs_across(bound.axis) && y >= 0 && y <= 1) lines.push_back({{0, y}, {1, y}});
    }
  }
  return lines;
}

}  // namespace gridroute::picture
