#include "picture/captions.hpp"

#include <algorithm>

#include "base/layers.hpp"
#include "gridroute/report.hpp"
#include "picture/grids/scene.hpp"

namespace gridroute::picture {

std::string caption_of(const GridScene& scene) {
  if (scene.caption) return *scene.caption;
  if (scene.wiring) return headline_of(*scene.wiring);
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
                  explained ? concat(". It ends short by ", rounded(scene.routes[0].shortfall),
                                     ": ", scene.explanation->message)
                            : "");
  }
  if (failed == 1 && is_cut_short(scene.routes[0].status)) return no_answer(scene.routes[0].status);
  if (explained) return "No route: " + scene.explanation->message;
  if (failed == 1) return "No route";
  if (is_flow(scene)) return "The least cost from each cell to a goal";
  if (scene.field && scene.is_corridor) return "The cost of the best route through each cell";
  if (field_of(scene) != nullptr) return "The least cost from a start to each cell";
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
  if (is_cut_short(scene.trip.status)) return no_answer(scene.trip.status);
  if (!scene.starts.empty()) return "No route";
  return counted(std::ssize(scene.points), "point");
}

}  // namespace gridroute::picture
