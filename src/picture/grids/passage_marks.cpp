#include "picture/grids/passage_marks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "picture/grids/arrows.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::picture {
namespace {

/// It bows to the same side whichever way it is taken, so that a route lies on its link.
std::vector<Spot> arc_between(Spot from, Spot to) {
  constexpr int pieces = 24;
  constexpr double most_bow = 120;
  const Spot way{to.x - from.x, to.y - from.y};
  const double length = std::max(std::hypot(way.x, way.y), 1.0);
  const double side = std::pair(way.x, way.y) > std::pair(0.0, 0.0) ? 1 : -1;
  const double bow = side * std::min(0.3, most_bow / length);
  const Spot middle = between(from, to, 0.5);
  const Spot control{middle.x + way.y * bow, middle.y - way.x * bow};
  std::vector<Spot> arc;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double share = 1.0 * piece / pieces;
    arc.push_back(between(between(from, control, share), between(control, to, share), share));
  }
  return arc;
}

/// Where `to` would lie if the grid went on past its joined edges, as seen from `from`.
Cell beyond_the_edge(const GridModel& grid, Cell from, Cell to) {
  const auto nearest = [](int here, int there, int period) {
    if (2 * std::abs(there - here) <= period) return there;
    return there + (there < here ? period : -period);
  };
  return {nearest(from.row, to.row, grid.period().rows),
          nearest(from.col, to.col, grid.period().cols)};
}

/// How much of the way from one row or column to another lies among the first `count`.
double share_inside(int here, int there, int count) {
  return here == there ? 1 : (std::clamp<double>(there, -0.5, count - 0.5) - here) / (there - here);
}

}  // namespace

std::vector<std::vector<Spot>> lines_of(const Route& route, const Grid& grid,
                                        const CellPlan& plan) {
  const auto& links = grid.data().links;
  std::vector<std::vector<Spot>> lines{{plan.spot_of(route.waypoints.front())}};
  const auto go_to = [&](Spot spot) {
    const Spot last = lines.back().back();
    if (std::abs(spot.x - last.x) + std::abs(spot.y - last.y) >= 1) lines.back().push_back(spot);
  };
  if (route.moves == Moves::any) {
    for (const Vertex place : route.line) go_to(plan.spot_at(place));
    return lines;
  }
  for (std::size_t i = 1; i < route.waypoints.size(); ++i) {
    const Cell from = route.waypoints[i - 1];
    const Cell to = route.waypoints[i];
    const bool jumps = std::ranges::binary_search(route.jumps, i - 1);
    if (jumps && (grid.wrap() == Wrap::none || (links && links->join(from, to)))) {
      std::ranges::for_each(arc_between(plan.spot_of(from), plan.spot_of(to)), go_to);
    } else if (jumps) {
      const auto edge = [&](Cell here, Cell there) {
        const Cell beyond = beyond_the_edge(grid.data(), here, there);
        const double share = std::min(share_inside(here.row, beyond.row, grid.shape().rows),
                                      share_inside(here.col, beyond.col, grid.shape().cols));
        return between(plan.spot_of(here), plan.spot_of(beyond), share);
      };
      go_to(edge(from, to));
      lines.push_back({edge(to, from)});
    }
    go_to(plan.spot_of(to));
  }
  return lines;
}

void draw_links(Sheet& sheet, const Grid& grid, const CellPlan& plan) {
  constexpr std::size_t most_drawn = 500;
  if (grid.links().empty() || grid.links().size() > most_drawn) return;
  sheet.key_line(Ink::link, "link");
  for (const Link& link : grid.links()) {
    if (!plan.view().contains(link.from) || !plan.view().contains(link.to)) continue;
    std::vector<Spot> arc = arc_between(plan.spot_of(link.from), plan.spot_of(link.to));
    const std::size_t middle = arc.size() / 2;
    if (!link.both_ways)
      sheet.add(Stroke{arrow_head(arc[middle - 1], arc[middle], 18), 2.5, Ink::link});
    for (const Spot end : {arc.front(), arc.back()})
      sheet.add(Stroke{{end}, std::clamp(plan.zoom() / 2.5, 4.0, 12.0), Ink::link});
    sheet.add(Stroke{std::move(arc), 1.5, Ink::link});
  }
}

void draw_exits(Sheet& sheet, const GridScene& scene, const CellPlan& plan) {
  const IndexedGrid& grid = scene.grid.data();
  if (!grid.exits || plan.zoom() < 12) return;
  sheet.key_line(Ink::faint_text, "exits");
  const Lattice lattice = grid.lattice(scene.rule);
  const auto draw_arrows = [&](Cell cell, DirectionSet exits) {
    const Spot centre = plan.spot_of(cell);
    if (exits == 0) sheet.add(Stroke{{centre}, plan.zoom() / 5.0, Ink::faint_text});
    for_each_bit(exits, [&](Direction way) {
      const Spot next = plan.spot_of(cell + lattice.offset_of(way, lattice.parity_of(cell)));
      const Spot tip = between(centre, next, 0.4);
      sheet.add(Stroke{{centre, tip}, 1.5, Ink::faint_text});
      sheet.add(Stroke{arrow_head(centre, tip, plan.zoom() / 4.0), 1.5, Ink::faint_text});
    });
  };
  const DirectionSet all = lattice.directions() & 0xFF;
  plan.view().for_each_cell([&](Cell cell) {
    const DirectionSet exits = (*grid.exits)[grid.shape.index_of(cell)] & all;
    if (exits != all && !grid.is_wall(cell)) draw_arrows(cell, exits);
  });
}

void draw_bodies(Sheet& sheet, const GridScene& scene, const CellPlan& plan) {
  constexpr std::size_t most_drawn = 20;
  const Shape body = scene.grid.body();
  std::vector<Cell> cells = scene.starts;
  if (scene.explanation && scene.explanation->pinch) cells.push_back(*scene.explanation->pinch);
  for (const Route& route : scene.routes) {
    if (route) cells.insert(cells.end(), {route.waypoints.front(), route.waypoints.back()});
  }
  if (body == one_cell || cells.empty() || cells.size() > most_drawn) return;
  sheet.key_line(Ink::start, "body");
  const double side = plan.pixels_a_cell();
  for (const Cell cell : cells) {
    const Spot centre = plan.spot_of(cell);
    const Spot near{centre.x - side / 2, centre.y - side / 2};
    const Spot far{std::min<double>(near.x + body.cols * side, sheet.plot().right()),
                   std::min<double>(near.y + body.rows * side, sheet.plot().bottom())};
    sheet.add(Stroke{{near, {far.x, near.y}, far, {near.x, far.y}, near}, 2, Ink::start});
  }
}

}  // namespace gridroute::picture
