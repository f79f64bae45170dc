// Results in a few words for people.
#include <algorithm>
#include <cmath>

#include "formats/text/text.hpp"
#include "gridroute/report.hpp"
#include "gridroute/wording.hpp"

namespace gridroute::wording {

using namespace formats;

namespace {

std::string measures_of(const Route& route, const Grid& grid, Units units) {
  const std::optional<Frame>& frame = grid.frame();
  const bool has_unit = units == Units::world && frame && !frame->unit.empty();
  const std::string unit = has_unit ? ' ' + printable(frame->unit) : "";
  const std::string cost = rounded(route.cost);
  const std::string length = rounded(route.length);
  if (cost != length) return concat("cost ", cost, " and length ", length, unit);
  return has_unit ? length + unit : "cost " + cost;
}

}  // namespace

std::string rounded(double value) {
  const double size = std::abs(value);
  if (size < 0.1 || !(size < 1e15)) return figures(value, 4);
  // Scaling only the fraction leaves a large whole number as it is.
  const double whole = std::trunc(value);
  return figures(whole + std::round((value - whole) * 1e4) / 1e4, 15);
}

std::string_view unit_suffix(const Points& points) {
  return points.space() == Space::globe ? " km" : "";
}

std::string headline_of(const Route& route, const Grid& grid, Units units) {
  return concat(route.status == Status::partial ? "Partial route of " : "Route of ",
                measures_of(route, grid, units), ": ",
                counted(route.steps, route.line.empty() ? "step" : "leg"), ", ",
                counted(route.bends, "bend"));
}

std::string headline_of(const Wiring& wiring) {
  const auto laid =
      std::ranges::count_if(wiring.wires, [](const Wire& wire) { return bool{wire.route}; });
  const std::int64_t nets = std::ssize(wiring.wires);
  return concat(laid < nets ? concat(laid, " of ") : "", counted(nets, "wire"), ", with ",
                counted(wiring.crossings, "crossing"), ": cost ", rounded(wiring.cost), ", and ",
                rounded(wiring.lower_bound), " if each were alone");
}

std::string no_answer(Status status) { return concat("No answer: ", Stopped(status).what()); }

std::string headline_of(const Trip& trip, const Points& points) {
  return concat(counted(trip.hops, "hop"), ", distance ", rounded(trip.distance),
                unit_suffix(points));
}

std::string stop_position(const Points& points, const Stop& stop) {
  const auto [x, y, z] = stop.position;
  return points.space() == Space::volume ? concat(x, ',', y, ',', z) : concat(x, ',', y);
}

std::string stop_label(const Points& points, const Stop& stop) {
  if (!stop.index) return "";
  const bool has_id = !points.ids().empty() && !points.ids()[*stop.index].empty();
  return has_id ? printable(points.ids()[*stop.index]) : concat("row ", *stop.index);
}

}  // namespace gridroute::wording
