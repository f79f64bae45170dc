// Points, and the questions about them.
#include "points.hpp"

#include "conversions/calls.hpp"
#include "conversions/words.hpp"
#include "gridroute/io.hpp"

namespace gridroute::python {
namespace {

Point point_from(nb::handle position) {
  const auto axis = [&](int index) { return number_from(position[index], "a coordinate"); };
  return {axis(0), axis(1), nb::len(position) > 2 ? axis(2) : 0};
}

Place place_from(const Points& points, nb::handle place) {
  if (nb::isinstance<nb::str>(place)) return parse_place(points, text_from(place, "an id"));
  if (nb::isinstance<nb::tuple>(place)) {
    if (nb::len(place) == coordinates_in(points.space())) return point_from(place);
    reject("the position ", nb::repr(place).c_str(), " should have ",
           coordinates_in(points.space()), " coordinates, as the points do");
  }
  if (nb::hasattr(place, "axis")) {
    return Bound{whole_from(place.attr("axis"), "axis"), number_from(place.attr("low"), "low"),
                 number_from(place.attr("high"), "high")};
  }
  if (PyIndex_Check(place.ptr()) == 0) {
    reject_type("an end", "a row, an id, a position or a bound", place);
  }
  const int row = whole_from(place, "a row");
  if (row < 0)
    reject(Code::unknown_point, "there is no point ", fact("point", row), ": rows count from 0");
  return static_cast<std::size_t>(row);
}

std::optional<Metric> metric_from(nb::handle metric) {
  if (metric.is_none()) return std::nullopt;
  return choose<Metric>("metric", metric);
}

/// A `Stop` of _trips.py: its row, its label, its position and its leg.
nb::tuple stop_to_python(const Points& points, const Stop& stop) {
  const auto [x, y, z] = stop.position;
  const bool has_id = stop.index && !points.ids().empty();
  return nb::make_tuple(
      stop.index, has_id ? nb::object(to_python(points.ids()[*stop.index])) : nb::cast(stop.index),
      points.space() == Space::volume ? nb::make_tuple(x, y, z) : nb::make_tuple(x, y), stop.leg);
}

Stop stop_from(nb::handle stop) {
  return {nb::cast<std::optional<std::size_t>>(stop[0]), point_from(stop[2]),
          nb::cast<double>(stop[3])};
}

Points new_points(const nb::ndarray<const double, nb::ndim<2>, nb::c_contig>& coordinates,
                  nb::handle given_space, nb::handle given_ids) {
  const auto space = choose<Space>("space", given_space);
  if (coordinates.shape(1) != coordinates_in(space)) {
    reject("points in the space ", quote(text_from(given_space, "space")), " have ",
           coordinates_in(space), " coordinates, not ", coordinates.shape(1));
  }
  std::vector<std::string> ids =
      vector_of(given_ids, [](nb::handle id) { return std::string(text_from(id, "an id")); });
  return without_gil([&] {
    return Points({coordinates.data(), coordinates.data() + coordinates.size()}, space,
                  std::move(ids));
  });
}

std::string_view space_of(const Points& points) { return word_for(points.space()); }

nb::object coordinates_of(const Points& points) {
  static constexpr double nothing = 0;  // NumPy wants an address even for no points.
  return array_over(points.size() > 0 ? points.coordinates().data() : &nothing,
                    {points.size(), coordinates_in(points.space())},
                    std::make_shared<Points>(points));
}

nb::tuple ids_of(const Points& points) {
  return tuple_of(points.ids(), [](std::string_view id) { return to_python(id); });
}

nb::str id_at(const Points& points, std::size_t row) {
  if (row >= points.ids().size()) throw nb::index_error();
  return to_python(points.ids()[row]);
}

std::size_t row_of(const Points& points, nb::handle id) {
  return points.find(text_from(id, "an id"));
}

/// The fields of `gridroute.Trip` in order.
nb::tuple hops(const Points& points, nb::handle start, nb::handle goal, nb::handle reach,
               nb::handle metric, nb::handle minimize, nb::handle timeout) {
  const HopRule rule{
      .reach = reach.is_none() ? std::nullopt : std::optional(number_from(reach, "reach")),
      .metric = metric_from(metric),
      .minimize = choose<MinimizeHops>("minimize", minimize)};
  const std::vector<Place> starts = places_from(points, start);
  const std::vector<Place> goals = places_from(points, goal);
  const Trip trip = Call(timeout).run(
      [&](const CallOptions& call) { return points.hops(starts, goals, rule, call); });
  return nb::make_tuple(
      name_of(trip.status), trip.hops, trip.distance, trip.reach, trip.start_index, trip.goal_index,
      tuple_of(trip.stops, [&](const Stop& stop) { return stop_to_python(points, stop); }));
}

/// The fields of `gridroute.Gap` in order, or None.
nb::object min_reach(const Points& points, nb::handle start, nb::handle goal,
                     nb::handle given_metric, nb::handle timeout) {
  const std::optional<Metric> metric = metric_from(given_metric);
  const std::vector<Place> starts = places_from(points, start);
  const std::vector<Place> goals = places_from(points, goal);
  const auto gap = Call(timeout).run(
      [&](const CallOptions& call) { return points.min_reach(starts, goals, metric, call); });
  if (!gap) return nb::none();
  return nb::make_tuple(gap->reach, nb::make_tuple(stop_to_python(points, gap->from),
                                                   stop_to_python(points, gap->to)));
}

}  // namespace

std::vector<Place> places_from(const Points& points, nb::handle places) {
  return vector_of(places, [&](nb::handle place) { return place_from(points, place); });
}

Trip trip_from(nb::handle trip) {
  return {.status = choose<Status>("a status", trip.attr("status")),
          .hops = nb::cast<std::int64_t>(trip.attr("hops")),
          .distance = nb::cast<double>(trip.attr("distance")),
          .reach = nb::cast<double>(trip.attr("reach")),
          .stops = vector_of(trip.attr("_stops"), stop_from),
          .start_index = nb::cast<std::size_t>(trip.attr("start_index")),
          .goal_index = nb::cast<std::size_t>(trip.attr("goal_index"))};
}

Gap gap_from(nb::handle gap) {
  const nb::object stops = gap.attr("_stops");
  return {nb::cast<double>(gap.attr("reach")), stop_from(stops[0]), stop_from(stops[1])};
}

void bind_points(nb::module_& module) {
  nb::class_<Points> type(module, "Points");
  type.def("size", &Points::size);
  define(type, "space", space_of);
  define(type, "coordinates", coordinates_of);
  define(type, "ids", ids_of);
  define(type, "id_at", id_at);
  define(type, "find", row_of);
  define(type, "hops", hops);
  define(type, "min_reach", min_reach);
  define(module, "new_points", new_points);
}

}  // namespace gridroute::python
