#include "picture/grids/route_lines.hpp"

#include <algorithm>
#include <array>

#include "picture/canvas/coverage.hpp"
#include "picture/grids/passage_marks.hpp"

namespace gridroute::picture {
namespace {

/// How far each lane lies to one side of the true line, in the widths of a lane.
constexpr std::array<int, 8> lane_places{0, 1, -1, 2, -2, 3, -3, 4};
/// More routes than this are a bundle to see as a whole.
constexpr std::size_t most_parted_routes = 500;

/// The lane that the line shares least with earlier ones. It is then noted as taken.
std::size_t take_lane(Coverage& lanes, const RouteLine& line) {
  // Two lines that only cross have up to so many squares in a row in common.
  constexpr int longest_crossing = 2;
  std::array<int, lane_places.size()> shared{};
  std::array<int, lane_places.size()> in_a_row{};
  for (const std::vector<Spot>& piece : line.pieces) {
    lanes.along(piece, [&](std::uint8_t taken) {
      for (std::size_t lane = 0; lane < shared.size(); ++lane) {
        in_a_row.at(lane) = (taken >> lane & 1) != 0 ? in_a_row.at(lane) + 1 : 0;
        shared.at(lane) += in_a_row.at(lane) > longest_crossing ? 1 : 0;
      }
    });
  }
  const auto lane = static_cast<std::size_t>(std::ranges::min_element(shared) - shared.begin());
  for (const std::vector<Spot>& piece : line.pieces)
    lanes.along(piece, [&](std::uint8_t& taken) { taken |= 1U << lane; });
  return lane;
}

/// A line is moved as a whole, in a direction that none of its legs is likely to have.
void move_apart(std::vector<RouteLine>& lines, const GridScene& scene, const CellPlan& plan,
                Tile plot) {
  Coverage taken(plot, 2);
  std::vector<std::size_t> lanes;
  lanes.reserve(lines.size());
  for (const RouteLine& line : lines) lanes.push_back(take_lane(taken, line));
  const std::size_t count = std::ranges::max(lanes) + 1;
  if (count == 1) return;
  const bool is_square = std::ranges::all_of(scene.routes, [](const Route& route) {
    return route.moves == Moves::four && route.line.empty();
  });
  const Spot aside = is_square ? Spot{1, 1} : Spot{1.85, 0.77};
  const double room = 0.8 * plan.pixels_a_cell() / static_cast<double>(count) / aside.x;
  const double pitch = std::clamp(room, 2.5, std::max(lines.front().width + 1, 3.0));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const double shift = pitch * (lane_places.at(lanes[i]) - (count % 2 == 0 ? 0.5 : 0));
    lines[i].width = std::min(lines[i].width, std::max(pitch - 1, 1.5));
    for (std::vector<Spot>& piece : lines[i].pieces) {
      for (Spot& spot : piece) spot = {spot.x + shift * aside.x, spot.y + shift * aside.y};
    }
  }
}

}  // namespace

std::vector<RouteLine> route_lines(const GridScene& scene, const CellPlan& plan, Tile plot) {
  std::vector<RouteLine> lines;
  for (std::size_t i = 0; i < scene.routes.size(); ++i) {
    if (!scene.routes[i]) continue;
    const Ink ink = Ink::route + static_cast<int>(lines.size() % route_inks);
    lines.push_back({i, lines_of(scene.routes[i], scene.grid, plan), 0, ink});
  }
  for (RouteLine& line : lines)
    line.width = lines.size() > most_bold_routes ? 1.5 : std::clamp(plan.zoom() / 5.0, 3.0, 5.0);
  if (lines.size() > 1 && lines.size() <= most_parted_routes) move_apart(lines, scene, plan, plot);
  return lines;
}

}  // namespace gridroute::picture
