#include "index/visibility/visibility_graph.hpp"

#include <algorithm>
#include <utility>

#include "index/visibility/scan.hpp"

namespace gridroute::index {
namespace {

constexpr std::array flanks{Flank::along_row, Flank::along_column};

/// Of two moves on a flank, whether the first keeps nearer to its wall.
bool hugs_closer(Flank flank, Offset one, Offset other) {
  return flank == Flank::along_row ? Slope::of(other) < Slope::of(one)
                                   : Slope::of(one) < Slope::of(other);
}

/// Lists the corners in view on one flank of another.
class FlankSurvey {
 public:
  explicit FlankSurvey(const BitGrid& free) { space_.look_at(free); }

  Work work() const { return effort_.spent(); }

  /// In order from the wall.
  std::span<const GridPoint> view_from(GridPoint corner, Flank flank) {
    constexpr Work work_of_a_link = 50;
    const Sector sector{quadrant_of(flank, wall_at(*space_.free, corner))};
    const std::span seen = corners_in(space_, corner, sector, effort_);
    effort_.spend(work_of_a_link * (2 + std::ssize(seen)));
    std::ranges::sort(
        seen, [&](GridPoint a, GridPoint b) { return hugs_closer(flank, a - corner, b - corner); });
    return seen;
  }

 private:
  ScanSpace space_;
  Effort effort_;
};

}  // namespace

VisibilityGraph::Estimate VisibilityGraph::estimate(const BitGrid& free,
                                                    const WallCorners& corners) {
  constexpr WallCorner most_samples = 128;
  const WallCorner stride = corners.size() / most_samples | 1;
  FlankSurvey survey(free);
  std::size_t links = 0;
  for (WallCorner corner = stride / 2; corner < corners.size(); corner += stride) {
    for (const Flank flank : flanks) links += survey.view_from(corners[corner], flank).size();
  }
  return {static_cast<double>(links) * stride, static_cast<double>(survey.work()) * stride};
}

std::optional<VisibilityGraph> VisibilityGraph::build(const BitGrid& free, WallCorners corners,
                                                      std::size_t most_links) {
  VisibilityGraph graph(std::move(corners));
  FlankSurvey survey(free);
  graph.first_links_.reserve(2 * std::size_t{graph.size()} + 1);
  graph.first_links_.push_back(0);
  for (WallCorner corner = 0; corner < graph.size(); ++corner) {
    for (const Flank flank : flanks) {
      const std::span seen = survey.view_from(graph[corner], flank);
      if (graph.links_.size() + seen.size() > most_links) return std::nullopt;
      for (const GridPoint point : seen)
        graph.links_.push_back(graph.without_onward(free, graph[corner], point));
      graph.first_links_.push_back(static_cast<std::uint32_t>(graph.links_.size()));
    }
  }
  Effort effort;
  for (std::size_t link = 0, flank = 0; link < graph.links_.size(); ++link, effort.spend(25)) {
    while (graph.first_links_[flank + 1] <= link) ++flank;
    graph.links_[link].onward = graph.count_onward(graph[flank / 2], graph.links_[link].flank);
  }
  return graph;
}

Sightline VisibilityGraph::sightline(const BitGrid& free, GridPoint from, GridPoint corner) const {
  Sightline line = without_onward(free, from, corner);
  line.onward = count_onward(from, line.flank);
  return line;
}

Sightline VisibilityGraph::without_onward(const BitGrid& free, GridPoint from,
                                          GridPoint corner) const {
  const Flank flank = flank_of(corner - from, wall_at(free, corner));
  return {2 * corners_.at(corner) + static_cast<std::uint32_t>(flank), 0,
          LineMetric{}(from, corner)};
}

std::uint32_t VisibilityGraph::count_onward(GridPoint from, std::uint32_t flank) const {
  const GridPoint corner = corners_[flank / 2];
  const Sightline* const first = links_.data() + first_links_[flank];
  const auto is_taut = [&](const Sightline& link) {
    return !hugs_closer(flanks[flank % 2], corner - from, corners_[link.corner()] - corner);
  };
  return std::partition_point(first, links_.data() + first_links_[flank + 1], is_taut) - first;
}

}  // namespace gridroute::index
