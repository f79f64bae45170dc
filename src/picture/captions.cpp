#include "picture/captions.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/message.hpp"

namespace gridroute::picture {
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

std::string figures(double value, int digits) {
  std::array<char, 32> text{};
  char* const end = std::to_chars(text.data(), text.data() + text.size(), value,
                                  std::chars_format::scientific, digits - 1)
                        .ptr;
  std::from_chars(text.data(), end, value);
  return concat(value);
}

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
                measures_of(route, grid, units), ": ", counted(route.steps, "step"), ", ",
                counted(route.bends, "bend"));
}

std::string headline_of(const Trip& trip, const Points& points) {
  return concat(counted(trip.hops, "hop"), ", distance ", rounded(trip.distance),
                unit_suffix(points));
}

std::string caption_of(const GridScene& scene) {
  if (scene.caption) return *scene.caption;
  const auto found =
      std::ranges::count_if(scene.routes, [](const Route& route) { return bool{route}; });
  const auto failed = std::ssize(scene.routes) - found;
  if (scene.routes.size() > 1) {
    return concat(counted(found, "route"),
                  failed > 0 ? concat(", and ", failed, " not found") : "");
  }
  const bool explained = scene.explanation && scene.explanation->status != Status::found;
  if (found == 1) {
    return concat(headline_of(scene.routes[0], scene.grid, scene.rule.units),
                  explained ? ". It ends short: " + scene.explanation->message : "");
  }
  if (explained) return "No route: " + scene.explanation->message;
  if (failed == 1) return "No route";
  if (scene.field) return "The least cost from a start to each cell";
  return concat("A grid of ", scene.grid.shape(), " cells");
}

std::string caption_of(const PointScene& scene) {
  if (scene.caption) return *scene.caption;
  const std::string_view unit = unit_suffix(scene.points);
  if (scene.trip) {
    return concat(headline_of(scene.trip, scene.points), ", with a reach of ",
                  rounded(scene.trip.reach), unit);
  }
  if (scene.gap) {
    const std::string reach = rounded(scene.gap->reach);
    return concat("No route: the least reach that works is ",
                  reach == concat(scene.gap->reach) ? "" : "about ", reach, unit);
  }
  if (!scene.starts.empty()) return "No route";
  return counted(std::ssize(scene.points), "point");
}

}  // namespace gridroute::picture
