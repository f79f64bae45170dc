#include "picture/grids/route_lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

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
  line.cover(lanes, [&](std::uint8_t taken) {
    for (std::size_t lane = 0; lane < shared.size(); ++lane) {
      in_a_row.at(lane) = (taken >> lane & 1) != 0 ? in_a_row.at(lane) + 1 : 0;
      shared.at(lane) += in_a_row.at(lane) > longest_crossing ? 1 : 0;
    }
  });
  const auto lane = static_cast<std::size_t>(std::ranges::min_element(shared) - shared.begin());
  line.cover(lanes, [&](std::uint8_t& taken) { taken |= 1U << lane; });
  return lane;
}

/// A line is moved as a whole, in a direction that none of its legs is likely to have. Only its
/// ends stay.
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
      const auto [first, last] = std::pair(piece.front(), piece.back());
      for (Spot& spot : piece) spot = {spot.x + shift * aside.x, spot.y + shift * aside.y};
      piece.insert(piece.begin(), first);
      piece.push_back(last);
    }
  }
}

}  // namespace

void choose_inks(std::vector<RouteLine>& lines, const CellPlan& plan, Tile plot) {
  // A bit for each ink that is used in a square.
  Coverage inks(plot, std::max(5 * plan.zoom(), 16));
  int turn = 0;
  for (RouteLine& line : lines) {
    std::array<int, route_inks> uses{};
    line.cover(inks, [&](std::uint8_t used) {
      for (int ink = 0; ink < route_inks; ++ink) uses.at(ink) += used >> ink & 1;
    });
    int best = std::exchange(turn, (turn + 1) % route_inks);
    for (int ink = 0; ink < route_inks; ++ink) best = uses.at(ink) < uses.at(best) ? ink : best;
    line.cover(inks, [&](std::uint8_t& used) { used |= 1U << best; });
    line.ink = Ink::route + best;
  }
}

std::vector<RouteLine> route_lines(const GridScene& scene, const CellPlan& plan, Tile plot) {
  std::vector<RouteLine> lines;
  for (std::size_t i = 0; i < scene.routes.size(); ++i) {
    if (scene.routes[i]) lines.push_back({i, lines_of(scene.routes[i], scene.grid, plan)});
  }
  for (RouteLine& line : lines)
    line.width = lines.size() > most_bold_routes ? 1.5 : std::clamp(plan.zoom() / 5.0, 3.0, 5.0);
  choose_inks(lines, plan, plot);
  if (lines.size() > 1 && lines.size() <= most_parted_routes) move_apart(lines, scene, plan, plot);
  return lines;
}

}  // namespace gridroute::picture
