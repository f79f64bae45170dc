#include "explain/vast/way_out.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace gridroute::explain {
namespace {

/// Orders cells by their squared distance from a target.
using Nearness = std::pair<std::int64_t, Cell>;

Nearness nearest_in(const Octagon& octagon, Cell target) {
  if (octagon.contains(target)) return {0, target};
  Nearness nearest{std::numeric_limits<std::int64_t>::max(), {}};
  for (const Heading face : all_headings) {
    const Cell first = octagon.first_of(face);
    const Heading onward = turned(face, 2);
    const std::int64_t length = chebyshev(first, octagon.last_of(face));
    const std::int64_t foot =
        (along(onward, target) - along(onward, first)) / (is_diagonal(face) ? 2 : 1);
    for (const std::int64_t steps : {foot, foot + 1}) {
      const Cell cell =
          first + step_of(onward) * static_cast<int>(std::clamp<std::int64_t>(steps, 0, length));
      nearest = std::min(nearest, {squared_distance(cell, target), cell});
    }
  }
  return nearest;
}

/// In an order that owes nothing to the input's, so that a sorted stack of bars is halved, not
/// peeled.
std::vector<ObstacleId> scrambled_zones(const Obstacles& obstacles) {
  std::vector<ObstacleId> ids(obstacles.size() - Obstacles::borders);
  std::iota(ids.begin(), ids.end(), Obstacles::borders);
  std::ranges::sort(ids, {}, [](ObstacleId id) { return id * 0x9E3779B9U; });
  return ids;
}

struct Carving {
  Octagon area;
  /// Includes each obstacle that overlaps the area.
  std::shared_ptr<const std::vector<ObstacleId>> suspects;
};

}  // namespace

std::optional<Cell> nearest_free_cell(const Obstacles& obstacles, Cell cell) {
  // Counted in tests of overlap, of which carving a piece is worth many.
  constexpr std::int64_t most_work = 100'000'000;
  constexpr std::int64_t work_of_a_piece = 100;
  const Octagon whole({0, 0}, {obstacles.shape().rows - 1, obstacles.shape().cols - 1});
  std::map<Nearness, Carving> pieces;
  pieces.emplace(
      Nearness{0, cell},
      Carving{whole, std::make_shared<std::vector<ObstacleId>>(scrambled_zones(obstacles))});
  for (std::int64_t work = 0; !pieces.empty() && work < most_work;) {
    check_deadline();
    const auto nearest = pieces.extract(pieces.begin());
    const Carving& piece = nearest.mapped();
    const auto overlapping = std::make_shared<std::vector<ObstacleId>>();
    std::ranges::copy_if(*piece.suspects, std::back_inserter(*overlapping), [&](ObstacleId id) {
      return obstacles[id].intersection(piece.area).has_value();
    });
    if (overlapping->empty()) return nearest.key().second;
    work += std::ssize(*piece.suspects) + work_of_a_piece;

    const Octagon& obstacle = obstacles[overlapping->front()];
    Octagon rest = piece.area;
    for (const Heading face : all_headings) {
      if (const auto beyond = rest.cut(opposite(face), -obstacle.extent(face) - 1)) {
        pieces.emplace(nearest_in(*beyond, cell), Carving{*beyond, overlapping});
      }
      rest = rest.cut(face, obstacle.extent(face)).value();
    }
  }
  return std::nullopt;
}

}  // namespace gridroute::explain
