#include "index/visibility/visibility_index.hpp"

#include <cmath>
#include <utility>

#include "index/indexed_grid.hpp"

namespace gridroute::index {
namespace {

/// An index that is expected to fit.
struct Draft {
  WallCorners corners;
  std::size_t most_links;
  VisibilityGraph::Estimate estimate;
};

std::optional<Draft> draft_for(const BitGrid& free) {
  constexpr std::size_t most_bytes = BoundedVisibilityIndex::most_bytes;
  constexpr std::size_t bytes_a_corner = sizeof(LandmarkDistances) + 2 * sizeof(std::uint32_t);
  std::optional<WallCorners> corners = WallCorners::of(free, most_bytes);
  if (!corners) return std::nullopt;
  const std::size_t without_links = corners->bytes() + bytes_a_corner * (corners->size() + 1);
  if (without_links > most_bytes) return std::nullopt;
  const std::size_t most_links = (most_bytes - without_links) / sizeof(Sightline);
  const VisibilityGraph::Estimate estimate = VisibilityGraph::estimate(free, *corners);
  if (estimate.links > static_cast<double>(most_links)) return std::nullopt;
  return Draft{std::move(*corners), most_links, estimate};
}

}  // namespace

BoundedVisibilityIndex::BoundedVisibilityIndex(const IndexedGrid& grid) {
  const BitGrid& free = grid.free();
  std::optional<Draft> draft = draft_for(free);
  if (!draft) return;
  auto graph = VisibilityGraph::build(free, std::move(draft->corners), draft->most_links);
  if (!graph) return;
  auto landmarks = measure_landmarks(*graph, free, grid.regions(Contact::sides));
  index = {std::move(*graph), std::move(landmarks)};
}

double BoundedVisibilityIndex::price(const BitGrid& free) {
  // The landmarks take a pass over the corners each, and one more scan from each corner.
  constexpr double work_a_corner = 40 * LandmarkDistances::count;
  const std::optional<Draft> draft = draft_for(free);
  return draft ? 2 * draft->estimate.work + work_a_corner * draft->corners.size() : HUGE_VAL;
}

}  // namespace gridroute::index
