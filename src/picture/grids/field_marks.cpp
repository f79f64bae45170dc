#include "picture/grids/field_marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "picture/grids/arrows.hpp"
#include "planner/facade/tree_data.hpp"

namespace gridroute::picture {
namespace {

/// −1 where there is none.
int nearest_end_at(const Field& field, Cell cell) {
  const Cell place = Cell{} + (cell - field.corner);
  return field.shape.contains(place) ? field.nearest[field.shape.index_of(place)] : -1;
}

/// The side that two neighbouring hexagons share, by their centres.
std::vector<Spot> side_between(Spot one, Spot other) {
  const Spot middle = between(one, other, 0.5);
  const double half = 0.5 * std::numbers::inv_sqrt3;
  const Spot along{(other.y - one.y) * half, (one.x - other.x) * half};
  return {{middle.x - along.x, middle.y - along.y}, {middle.x + along.x, middle.y + along.y}};
}

}  // namespace

void draw_flow(Sheet& sheet, const RouteTree& flow, const Ramp& ramp, const CellPlan& plan) {
  constexpr double least_spacing = 18;
  const int stride = static_cast<int>(std::ceil(least_spacing / plan.pixels_a_cell()));
  const double length = 0.55 * std::min(stride * plan.pixels_a_cell(), 2 * least_spacing);
  const StepTree& tree = flow.data();
  const Lattice& lattice = flow.data().lattice;
  const auto [rows, cols] = plan.view();
  sheet.key_line(Ink::text, "way to a goal");
  for (int row = rows.first + stride / 2; row <= rows.last; row += stride) {
    for (int col = cols.first + stride / 2; col <= cols.last; col += stride) {
      const Cell cell{row, col};
      if (std::isinf(tree.field[cell])) continue;
      const Direction way = tree.directions[tree.index_of(cell)];
      if (way >= most_directions) continue;
      const Spot centre = plan.spot_of(cell);
      const Spot next = plan.spot_of(cell + lattice.offset_of(way, lattice.parity_of(cell)));
      const double share = length / 2 / std::hypot(next.x - centre.x, next.y - centre.y);
      const Spot tail = between(centre, next, -share);
      const Spot tip = between(centre, next, share);
      std::vector<Spot> arrow = arrow_head(tail, tip, length / 2.5);
      arrow.insert(arrow.end(), {tip, tail});
      const bool is_on_dark = ramp.ink_of(tree.field[cell]) > ramp.first + ramp_steps * 2 / 3;
      sheet.add(Stroke{std::move(arrow), 1.25, is_on_dark ? Ink::paper : Ink::text});
    }
  }
}

void draw_regions(Sheet& sheet, const Field& field, const CellPlan& plan, std::string_view name) {
  bool any_meet = false;
  const auto part = [&](Cell one, Cell other) {
    const int own = nearest_end_at(field, one);
    const int its = nearest_end_at(field, other);
    const bool meet = own != its && own >= 0 && its >= 0 && plan.view().contains(other);
    any_meet = any_meet || meet;
    return meet;
  };
  const int step = plan.shrink();
  const int zoom = plan.zoom();
  const int width = zoom >= 6 ? 3 : 2;
  std::vector<Tile> lines;
  const auto draw_at = [&](Cell cell) {
    if (const auto& hexagons = plan.hexagons()) {
      for (const Heading heading : all_headings) {
        if (!hexagons->has_step(heading)) continue;
        const Cell next = cell + hexagons->step(heading, hexagons->is_shifted(cell));
        if (cell < next && part(cell, next))
          sheet.add(Stroke{side_between(plan.spot_of(cell), plan.spot_of(next)), 3, Ink::alert});
      }
      return;
    }
    const int x = sheet.plot().x + (cell.col - plan.view().cols.first) / step * zoom - 1;
    const int y = sheet.plot().y + (cell.row - plan.view().rows.first) / step * zoom - 1;
    if (part(cell, cell + Offset{0, step})) lines.push_back({x + zoom, y, width, zoom + width});
    if (part(cell, cell + Offset{step, 0})) lines.push_back({x, y + zoom, zoom + width, width});
  };
  const auto [rows, cols] = plan.view();
  for (int row = rows.first; row <= rows.last; row += step) {
    for (int col = cols.first; col <= cols.last; col += step) draw_at({row, col});
  }
  sheet.add(Tiles{std::move(lines), Ink::alert});
  if (any_meet) sheet.key_line(Ink::alert, name);
}

}  // namespace gridroute::picture
