#include "search/any_angle/hub_search.hpp"

#include <algorithm>
#include <cmath>

#include "base/cpu.hpp"

namespace gridroute::search {

struct HubSearch::View {
  int see_corner(GridPoint point) const {
    const VisibilityGraph& graph = *search.graph_;
    const Sightline way = graph.sightline(*search.space_.free, side.end, point);
    const std::span entries = search.labels_->by_way_of(graph, graph.after(way));
    prefetch(entries.data());
    side.approaches.push_back(
        {way.corner(), search.labels_->hub_at(way.corner()), hub_length(way.length), entries});
    return 0;
  }
  static bool minds(int /*row*/) { return false; }
  static void see_centres(int /*row*/, Span /*cols*/) {}
  bool takes(const Cone& cone, Offset quadrant) const {
    const double bound = least_way_through(cone, side.end, quadrant, other_end, {});
    if (bound >= limit) side.paused.push_back({cone, quadrant, bound});
    return bound >= limit;
  }

  const HubSearch& search;
  Side& side;
  GridPoint other_end;
  double limit;
};

PointPath HubSearch::find(const VisibilityGraph& graph, const HubLabels& labels,
                          const BitGrid& free, Cell start, Cell goal, Effort& effort) {
  // The first look is for lines of so many times the straight distance.
  // Benchmark: any_angle (after prepare).
  constexpr double first_detour = 1.08;
  graph_ = &graph;
  labels_ = &labels;
  space_.look_at(free);
  from_start_.resize(std::max<std::size_t>(from_start_.size(), graph.size()), no_hub_way);
  start_.end = centre_of(start);
  goal_.end = centre_of(goal);

  double limit = first_detour * LineMetric{}(start_.end, goal_.end);
  look_around(start_, goal_.end, limit, effort);
  look_around(goal_, start_.end, limit, effort);
  Meeting meeting = meet();
  limit = std::ldexp(static_cast<double>(meeting.length), -hub_length_shift);
  const bool start_sees_more = look_further(start_, goal_.end, limit, effort);
  if (look_further(goal_, start_.end, limit, effort) || start_sees_more) meeting = meet();
  return meeting.length == no_hub_way ? PointPath{} : trace(meeting);
}

[[GRIDROUTE_NOINLINE]] void HubSearch::look_around(Side& side, GridPoint other_end, double limit,
                                                   Effort& effort) {
  side.approaches.clear();
  side.paused.clear();
  View view{*this, side, other_end, limit};
  run_vectorized([&] { scan_around(space_, cell_of(side.end), view, effort); });
}

/// False if it finds no more.
[[GRIDROUTE_NOINLINE]] bool HubSearch::look_further(Side& side, GridPoint other_end, double limit,
                                                    Effort& effort) {
  const std::size_t known = side.approaches.size();
  View view{*this, side, other_end, limit};
  run_vectorized([&] {
    while (!side.paused.empty()) {
      const auto [cone, quadrant, bound] = side.paused.back();
      side.paused.pop_back();
      if (bound < limit) resume(space_, side.end, quadrant, cone, view, effort);
    }
  });
  return side.approaches.size() > known;
}

HubSearch::Meeting HubSearch::meet() {
  for (const Approach& approach : start_.approaches) {
    approach.for_each_hub([&](Hub hub, HubLength length, const HubEntry* /*entry*/) {
      from_start_[hub] = std::min(from_start_[hub], length);
    });
  }
  Meeting meeting;
  Hub best = 0;
  HubLength to_best = 0;
  for (const Approach& approach : goal_.approaches) {
    approach.for_each_hub([&](Hub hub, HubLength length, const HubEntry* entry) {
      if (from_start_[hub] + length >= meeting.length) return;
      best = hub;
      to_best = from_start_[hub];
      meeting = {to_best + length, {}, {approach.corner, entry}};
    });
  }
  for (const Approach& approach : start_.approaches) {
    approach.for_each_hub([&](Hub hub, HubLength length, const HubEntry* entry) {
      from_start_[hub] = no_hub_way;
      if (hub == best && length == to_best) meeting.head = {approach.corner, entry};
    });
  }
  return meeting;
}

PointPath HubSearch::trace(const Meeting& meeting) const {
  constexpr std::size_t usual_points = 128;
  PointPath line;
  line.reserve(usual_points);
  const auto add_corner = [&](WallCorner corner) { line.push_back((*graph_)[corner]); };
  const auto add_way = [&](GridPoint end, Way way) {
    line.push_back(end);
    add_corner(way.first);
    if (way.rest != nullptr) labels_->follow(*way.rest, add_corner);
  };
  add_way(start_.end, meeting.head);
  line.pop_back();
  const std::ptrdiff_t before_hub = std::ssize(line);
  add_way(goal_.end, meeting.tail);
  std::reverse(line.begin() + before_hub, line.end());
  return line;
}

}  // namespace gridroute::search
