#include "hops.hpp"

#include <cmath>

#include "arguments.hpp"
#include "objects.hpp"
#include "rules.hpp"

struct gr_points {};

namespace gridroute::c {
namespace {

struct PointsObject final : Viewed<gr_points> {
  explicit PointsObject(Points made) : points(std::move(made)) {}

  const Points points;
};

gr_stop stop_for(const Stop& stop) {
  const auto [x, y, z] = stop.position;
  return {stop.index ? static_cast<std::int64_t>(*stop.index) : -1, {x, y, z}, stop.leg};
}

struct TripObject final : Viewed<gr_trip> {
  explicit TripObject(const Trip& trip) {
    for (const Stop& stop : trip.stops) stops.push_back(stop_for(stop));
    view() = {.status = static_cast<gr_status>(trip.status),
              .hops = trip.hops,
              .distance = trip.distance,
              .reach = trip.reach,
              .stops = stops.data(),
              .stop_count = stops.size(),
              .start_index = trip.start_index,
              .goal_index = trip.goal_index};
  }

  std::vector<gr_stop> stops;
};

struct GapObject final : Viewed<gr_gap> {
  explicit GapObject(const Gap& gap) { view() = {gap.reach, stop_for(gap.from), stop_for(gap.to)}; }
};

std::string id_from(const char* id) { return &required(id, "an id"); }

Place place_from(const gr_place& place) {
  switch (place.kind) {
    case GR_PLACE_INDEX: return place.index;
    case GR_PLACE_ID: return id_from(place.id);
    case GR_PLACE_POSITION: return Point{place.position[0], place.position[1], place.position[2]};
    case GR_PLACE_BOUND:
      return Bound{place.axis, optional_from(place.low, "low").value_or(-HUGE_VAL),
                   optional_from(place.high, "high").value_or(HUGE_VAL)};
    default: reject_number("the kind of a place", place.kind);
  }
}

std::optional<Metric> metric_from(gr_metric metric) {
  if (metric < 0 || metric > GR_METRIC_GREAT_CIRCLE) reject_number("metric", metric);
  return metric == 0 ? std::nullopt : std::optional(static_cast<Metric>(metric - 1));
}

Points points_from(const double* coordinates, std::size_t count, Space space,
                   const char* const* ids) {
  check_array(coordinates, count, coordinates_in(space) * sizeof(double), "coordinates");
  return Points({coordinates, coordinates + count * coordinates_in(space)}, space,
                list_from(ids, ids == nullptr ? 0 : count, "ids", id_from));
}

}  // namespace

const Points& points_of(const gr_points* handle) {
  return object_behind<PointsObject>(handle, "the set of points").points;
}

std::vector<Place> places_from(const gr_place* places, std::size_t count, std::string_view name) {
  return list_from(places, count, name, place_from);
}

HopRule hop_rule_from(const gr_hop_rule* given) {
  const gr_hop_rule rule = options_from(given, "gr_hop_rule");
  return {optional_from(rule.reach, "reach"), metric_from(rule.metric),
          enum_from<MinimizeHops>(rule.minimize, "minimize")};
}

}  // namespace gridroute::c

using namespace gridroute;
using namespace gridroute::c;

gr_error gr_points_new(const double* coordinates, size_t count, gr_space space,
                       const char* const* ids, gr_points** result) {
  return guarded(result, [&] {
    return hand_out<PointsObject>(
        points_from(coordinates, count, enum_from<Space>(space, "space"), ids));
  });
}

gr_error gr_points_hops(const gr_points* points, const gr_place* starts, size_t start_count,
                        const gr_place* goals, size_t goal_count, const gr_hop_rule* rule,
                        const gr_call* call, gr_trip** result) {
  return guarded(result, [&] {
    return hand_out<TripObject>(points_of(points).hops(places_from(starts, start_count, "starts"),
                                                       places_from(goals, goal_count, "goals"),
                                                       hop_rule_from(rule), call_from(call)));
  });
}

gr_error gr_points_min_reach(const gr_points* points, const gr_place* starts, size_t start_count,
                             const gr_place* goals, size_t goal_count, gr_metric metric,
                             const gr_call* call, gr_gap** result) {
  return guarded(result, [&] {
    const std::optional<Gap> gap = points_of(points).min_reach(
        places_from(starts, start_count, "starts"), places_from(goals, goal_count, "goals"),
        metric_from(metric), call_from(call));
    return gap ? hand_out<GapObject>(*gap) : nullptr;
  });
}
