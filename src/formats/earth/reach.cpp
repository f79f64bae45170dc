// Reads ever larger windows of a raster, until a flood within the greatest cost stays clear of
// their cut edges. What lies outside can only block cells near those edges or make them dearer.
#include <algorithm>
#include <cmath>

#include "base/layers.hpp"
#include "gridroute/earth.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

/// What a step costs and the greatest cost. No route under `rule` gets farther than one under this.
Rule rule_of_steps(Rule rule) {
  rule.minimize = Minimize::cost;
  rule.bend_cost = 0;
  rule.leave = rule.arrive = rule.facing = std::nullopt;
  rule.leave_any = rule.arrive_any = {};
  rule.via.clear();
  rule.nearest = false;
  rule.tolerance = Rule::unlimited;
  return rule;
}

/// The cells of `window` that are as they would be in the whole, and whose steps stay in it.
Window sure_part(Window window, const IndexedGrid& part, Shape whole) {
  const Shape blocks = part.reach_of_a_change();
  const Shape inflates = part.inflation_radius().reach();
  const auto inner = [](Span span, int rim, int size) {
    rim = std::min(rim, max_side / 2) + 2;
    return Span{span.first == 0 ? 0 : span.first + rim,
                span.last == size - 1 ? span.last : span.last - rim};
  };
  return {inner(window.rows, std::max(blocks.rows, inflates.rows), whole.rows),
          inner(window.cols, std::max(blocks.cols, inflates.cols), whole.cols)};
}

bool holds_all_routes(const Map& map, Window window, Shape whole, std::span<const Cell> starts,
                      const Rule& rule) {
  const Window sure = sure_part(window, map.grid.data(), whole);
  if (!std::ranges::all_of(starts, [&](Cell start) { return sure.contains(start); })) return false;
  const Offset shift = window.corner() - Cell{};
  std::vector<Cell> within;
  for (const Cell start : starts) within.push_back(start + shift * -1);
  const Field field = map.grid.field(within, rule_of_steps(rule), {.cropped = true});
  bool stays = true;
  Window::whole(field.shape).for_each_cell([&](Cell place) {
    const Cell cell = field.corner + (place - Cell{});
    stays = stays && (std::isinf(field[cell]) || sure.contains(cell + shift));
  });
  return stays;
}

}  // namespace

Map load_within_reach(const Grid& whole, std::span<const Cell> starts, const Rule& rule,
                      const std::function<Map(CellBox)>& read) {
  const Shape shape = whole.shape();
  if (starts.empty() || rule.units != Units::world || rule.escape > 0 || rule.gives_line())
    reject(Code::bad_usage, "a window needs a start, world units, steps and no escape");
  for (const Cell start : starts) check_inside(shape, start, "start");
  for (int margin = 256; margin < max_side / 2; margin *= 2) {
    const Window window = Window::around(starts).grown(margin, shape);
    if (window.shape().area() > shape.area() / 2) break;
    Map map = read({window.corner(), window.shape()});
    if (holds_all_routes(map, window, shape, starts, rule)) return map;
  }
  return read({{}, shape});
}

}  // namespace gridroute
