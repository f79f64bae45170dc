#include "c/in_c.hpp"

#include <cmath>

namespace gridroute::test {
namespace {

gr_optional given(std::optional<double> number) {
  return number && std::isfinite(*number) ? gr_optional{*number, 1} : gr_optional{};
}

gr_numbers numbers_in_c(const CostSpan& numbers) {
  if (const auto* floats = std::get_if<std::span<const float>>(&numbers))
    return {nullptr, floats->data(), floats->size()};
  if (const auto* doubles = std::get_if<std::span<const double>>(&numbers))
    return {doubles->data(), nullptr, doubles->size()};
  return {};
}

Owned<gr_grid> bare_grid_in_c(const Grid& grid) {
  const Shape shape = grid.shape();
  std::vector<std::uint8_t> walls;
  if (const std::optional<CellBits> open = grid.non_wall_cells()) {
    for (int row = 0; row < shape.rows; ++row) {
      for (int col = 0; col < shape.cols; ++col) walls.push_back((*open)[{row, col}] ? 0 : 1);
    }
  }
  auto layers = sized<gr_layers>();
  layers.shape = {shape.rows, shape.cols};
  layers.blocked = {walls.data(), walls.size()};
  layers.costs = numbers_in_c(grid.costs());
  layers.elevation = numbers_in_c(grid.elevation());
  auto frame = sized<gr_frame>();
  if (grid.frame()) {
    frame.origin = {grid.frame()->origin.x, grid.frame()->origin.y};
    frame.resolution = grid.frame()->resolution;
    frame.yaw = grid.frame()->yaw;
    frame.y_resolution = given(grid.frame()->y_resolution);
    layers.frame = &frame;
  }
  return made<gr_grid>(gr_grid_new, &layers);
}

}  // namespace

std::vector<gr_cell> in_c(std::span<const Cell> cells) {
  std::vector<gr_cell> list;
  for (const Cell cell : cells) list.push_back(in_c(cell));
  return list;
}

gr_zone in_c(const Zone& zone) {
  const auto of = [&](gr_zone_kind kind, double row, double col, double third, double fourth = 0) {
    return gr_zone{kind, {row, col, third, fourth},         nullptr,
                   0,    static_cast<gr_units>(zone.units), zone.name.c_str()};
  };
  if (const auto* area = std::get_if<Diamond>(&zone.area))
    return of(GR_ZONE_DIAMOND, area->row, area->col, area->radius);
  if (const auto* area = std::get_if<Square>(&zone.area))
    return of(GR_ZONE_SQUARE, area->row, area->col, area->radius);
  if (const auto* area = std::get_if<Circle>(&zone.area))
    return of(GR_ZONE_CIRCLE, area->row, area->col, area->radius);
  const auto& area = std::get<Rect>(zone.area);
  return of(GR_ZONE_RECT, area.row1, area.col1, area.row2, area.col2);
}

Owned<gr_grid> in_c(const Grid& grid) {
  Owned<gr_grid> copy = bare_grid_in_c(grid);
  const auto derive = [&](auto function, const auto&... arguments) {
    copy = made<gr_grid>(function, copy.get(), arguments...);
  };
  std::vector<gr_zone> zones;
  for (const Zone& zone : grid.zones()) zones.push_back(in_c(zone));
  std::vector<gr_link> links;
  for (const Link& link : grid.links())
    links.push_back({in_c(link.from), in_c(link.to), link.cost, link.both_ways});
  derive(gr_grid_with_zones, zones.data(), zones.size());
  derive(gr_grid_with_links, links.data(), links.size());
  derive(gr_grid_with_wrap, static_cast<gr_wrap>(grid.wrap()));
  derive(gr_grid_with_exits, grid.exits().data(), grid.exits().size());
  derive(gr_grid_with_body, gr_shape{grid.body().rows, grid.body().cols});
  const double side = grid.clearance_units() == Units::world ? grid.frame()->cell_side() : 1;
  derive(gr_grid_with_clearance, side * grid.clearance(),
         static_cast<gr_units>(grid.clearance_units()));
  return copy;
}

RuleInC::RuleInC(const Rule& rule) : via_(in_c(rule.via)) {
  if (const auto* table = std::get_if<SlopeTable>(&rule.slope_cost)) {
    for (const auto [grade, factor] : *table) slopes_.push_back({grade, factor});
  }
  rule_ = {.size = sizeof rule_,
           .moves = static_cast<gr_moves>(rule.moves),
           .corners = static_cast<gr_corners>(rule.corners),
           .charge = static_cast<gr_charge>(rule.charge),
           .minimize = static_cast<gr_minimize>(rule.minimize),
           .hex = static_cast<gr_hex>(rule.hex.value_or(Hex::odd_r)),
           .units = static_cast<gr_units>(rule.units),
           .bend_cost = rule.bend_cost,
           .diagonal = given(rule.diagonal),
           .smooth = rule.smooth,
           .leave = rule.leaves().bits(),
           .arrive = rule.arrives().bits(),
           .facing = rule.facing ? Headings{*rule.facing}.bits() : 0,
           .via = via_.data(),
           .via_count = via_.size(),
           .max_cost = given(rule.max_cost),
           .nearest = rule.nearest,
           .tolerance = given(rule.tolerance),
           .escape = rule.escape,
           .max_rise = given(rule.max_rise),
           .max_drop = given(rule.max_drop),
           .max_grade = given(rule.max_grade),
           .tobler = std::holds_alternative<Tobler>(rule.slope_cost),
           .slope_table = slopes_.data(),
           .slope_count = slopes_.size()};
}

std::vector<Cell> from_c(const gr_cell* cells, std::size_t count) {
  std::vector<Cell> list;
  for (const gr_cell cell : std::span(cells, count)) list.push_back(from_c(cell));
  return list;
}

Route from_c(const gr_route& route, const Route& like) {
  std::vector<Vertex> line;
  for (const auto [row, col] : std::span(route.line, route.line_count)) line.push_back({row, col});
  return {.status = static_cast<Status>(route.status),
          .cost = route.cost,
          .length = route.length,
          .steps = route.steps,
          .bends = route.bends,
          .waypoints = from_c(route.waypoints, route.waypoint_count),
          .start_index = route.start_index,
          .goal_index = route.goal_index,
          .moves = like.moves,
          .hex = like.hex,
          .jumps = vector_of(route.jumps, route.jump_count),
          .shortfall = route.shortfall,
          .escaped = route.escaped,
          .line = line};
}

}  // namespace gridroute::test
