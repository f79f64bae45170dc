#include "support/random_cases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::test {

int cases(int count) {
  const char* const percent = std::getenv("GRIDROUTE_TEST_PERCENT");
  return percent == nullptr ? count : std::max(count * std::stoi(percent) / 100, 1);
}

Shape random_shape(Random& random) {
  constexpr std::array edges{1, 2, 8, 9, 63, 64, 65, 128, 129};
  const int side =
      random.chance(35) ? edges.at(random.between(0, edges.size() - 1)) : random.between(1, 24);
  const int other = random.between(1, random.chance(2) ? 70 : 14);
  return random.chance(75) ? Shape{other, side} : Shape{side, other};
}

Cell random_cell(Random& random, Shape shape) {
  return {random.between(0, shape.rows - 1), random.between(0, shape.cols - 1)};
}

Cell random_free_cell(Random& random, const Grid& grid) {
  Cell cell = random_cell(random, grid.shape());
  for (int tries = 0; tries < 8 && grid.blocked(cell); ++tries)
    cell = random_cell(random, grid.shape());
  return cell;
}

Zone random_zone(Random& random, Shape shape) {
  const double row = random.between(-2, shape.rows + 1);
  const double col = random.between(-2, shape.cols + 1);
  const double size = random.between(0, std::min(shape.rows, shape.cols) / 3 + 1);
  switch (random.between(0, 4)) {
    case 0: return {Square{row, col, size}};
    case 1: return {Circle{row, col, size + 0.5 * random.between(0, 1)}};
    case 2: return {Rect{row, col, row + random.between(-6, 6), col + random.between(-2, 2)}};
    default: return {Diamond{row, col, size}};
  }
}

std::vector<std::uint8_t> random_walls(Random& random, Shape shape) {
  std::vector<std::uint8_t> walls(shape.area());
  const int percent = random.chance(50) ? random.between(0, 38) : 0;
  for (std::uint8_t& wall : walls) wall = random.chance(percent) ? 1 : 0;
  for (int bars = random.between(0, percent > 0 ? 1 : (shape.rows + shape.cols) / 3); bars > 0;
       --bars) {
    const Offset step = step_of(all_headings.at(random.between(0, 7)));
    Cell cell = random_cell(random, shape);
    for (int left = random.between(1, step.rows == 0 ? shape.cols : shape.rows * 2 / 3 + 1);
         left > 0 && shape.contains(cell); --left, cell = cell + step) {
      walls[shape.index_of(cell)] = 1;
    }
  }
  return walls;
}

Grid random_grid(Random& random) { return random_grid(random, random_shape(random)); }

Grid random_grid(Random& random, Shape shape) {
  std::vector<Zone> zones(random.chance(40) ? random.between(1, 6) : 0);
  for (Zone& zone : zones) zone = random_zone(random, shape);
  if (zones.size() > 3) return Grid(shape).with_zones(zones);
  return Grid({.shape = shape, .blocked = random_walls(random, shape)}).with_zones(zones);
}

Grid random_cost_grid(Random& random, Shape shape) {
  constexpr std::array<std::array<double, 4>, 7> palettes{{{1, 1, 1, 2},
                                                           {1, 2, 5, 10},
                                                           {0.1, 0.2, 0.3, 0.7},
                                                           {0, 0, 1, 3},
                                                           {1, 1, 1.25, 1.5},
                                                           {1e-3, 1, 1, 1e4},
                                                           {1, 1, 1, 1000}}};
  const auto& palette = palettes.at(random.between(0, palettes.size() - 1));
  const int jitter = random.chance(30) ? 999 : 0;
  std::vector<double> costs(shape.area());
  for (double& cost : costs) {
    cost = palette.at(random.between(0, 3)) * (1 + random.between(0, jitter) / 1e3);
    if (random.chance(2)) cost = random.chance(50) ? HUGE_VAL : std::nan("");
  }
  const std::vector<float> singles(costs.begin(), costs.end());
  const auto walls = random.chance(50) ? random_walls(random, shape) : std::vector<std::uint8_t>{};
  return Grid({.shape = shape,
               .blocked = walls,
               .costs = jitter > 0 && random.chance(50) ? CostSpan(singles) : CostSpan(costs)});
}

Grid random_grid_of_either_kind(Random& random, Shape shape) {
  return random.chance(50) ? random_grid(random, shape) : random_cost_grid(random, shape);
}

Rule random_cost_rule(Random& random) {
  return {.moves = random.chance(40) ? Moves::four : Moves::eight,
          .corners = static_cast<Corners>(random.between(0, 2)),
          .charge = static_cast<Charge>(random.between(0, 1))};
}

Rule random_rule(Random& random) {
  constexpr std::array prices{0.0, 0.0, 0.0, 0.1, 1.0, 2.0, 50.0};
  Rule rule = random_cost_rule(random);
  rule.minimize = static_cast<Minimize>(random.between(0, 3));
  rule.bend_cost = prices.at(random.between(0, prices.size() - 1));
  for (std::optional<Heading>* heading : {&rule.leave, &rule.arrive}) {
    if (random.chance(40))
      *heading = all_headings.at(random.between(0, 7) & (rule.moves == Moves::four ? 6 : 7));
  }
  return rule;
}

Frame random_frame(Random& random) {
  if (random.chance(35)) return {.resolution = 0.25};
  constexpr std::array ratios{0.25, 0.5, 1.125, 1.5, 3.0};
  const double ratio = ratios.at(random.between(0, ratios.size() - 1));
  if (random.chance(50)) return {.resolution = 0.25, .y_resolution = 0.25 * ratio};
  return {.origin = {10, 1.0 * random.between(-80, 40)},
          .resolution = 0.0625,
          .y_resolution = 0.0625 * ratio,
          .crs = std::make_shared<const Crs>(Crs{.ellipsoid = Ellipsoid{}})};
}

Setting random_setting(Random& random, Shape shape, int steps_once_in, int ends_once_in) {
  GridModel model =
      (random.chance(65) ? random_grid(random, shape) : random_cost_grid(random, shape)).data();
  if (random.chance(25)) model.set_frame(random_frame(random));
  const bool minds_directions = ends_once_in > 0 && random.chance(40);
  Setting setting{make_grid(model),
                  minds_directions ? random_rule(random) : random_cost_rule(random)};
  if (model.frame && random.chance(70)) setting.rule.units = Units::world;
  const Choose choose = [&](int count) { return random.between(0, count - 1); };
  add_step_rules(setting, choose, steps_once_in);
  if (ends_once_in > 0) add_end_rules(setting, choose, ends_once_in);
  return setting;
}

std::vector<Cell> random_ends(Random& random, const Grid& grid) {
  std::vector<Cell> ends(random.chance(75) ? 1 : random.between(2, 4));
  for (Cell& end : ends) end = random_free_cell(random, grid);
  return ends;
}

}  // namespace gridroute::test
