// A question about points, answered as the command answers it.
#include "exports.hpp"
#include "gridroute/picture.hpp"
#include "gridroute/report.hpp"
#include "hops.hpp"
#include "rules.hpp"

namespace gridroute::js {

struct TripTexts {
  Text json;
  /// Empty unless it was asked for.
  Text picture;
};

struct TripTextsObject final : Viewed<TripTexts> {
  TripTextsObject(std::string report, std::string svg)
      : json(std::move(report)), picture(std::move(svg)) {
    view() = {text_for(json), text_for(picture)};
  }

  const std::string json;
  const std::string picture;
};

extern "C" gr_error js_hops(const gr_points* points, const gr_place* starts, size_t start_count,
                            const gr_place* goals, size_t goal_count, const gr_hop_rule* rule,
                            const gr_call* call, gr_bool draws, TripTexts** result) {
  return guarded(result, [&] {
    const std::vector<Place> from = places_from(starts, start_count, "starts");
    const std::vector<Place> to = places_from(goals, goal_count, "goals");
    const TripReport report =
        report_trip(points_of(points), from, to, hop_rule_from(rule), call_from(call));
    const PointScene scene{report.points, report.trip, report.trip ? std::nullopt : report.gap,
                           from, to};
    return hand_out<TripTextsObject>(to_json(report),
                                     draws != 0 ? draw(scene, PictureFormat::svg) : "");
  });
}

}  // namespace gridroute::js
