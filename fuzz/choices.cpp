#include "choices.hpp"

#include <limits>
#include <utility>

#include "support/verdicts.hpp"
#include "targets.hpp"

namespace gridroute::fuzz {
namespace {

constexpr std::array<float, 8> prices{1,    1,    2,    0,
                                      0.5F, 0.1F, 1000, std::numeric_limits<float>::infinity()};

}  // namespace

Shape choose_shape(Choices& choices) {
  Shape shape{1 + choices.below(12), 1 + choices.below(140)};
  if (choices.below(4) == 3) std::swap(shape.rows, shape.cols);
  return shape;
}

Rule choose_rule(Choices& choices) {
  Rule rule{.moves = choices.one_of(std::array{Moves::four, Moves::eight}),
            .corners = static_cast<Corners>(choices.below(3)),
            .charge = static_cast<Charge>(choices.below(2)),
            .minimize = static_cast<Minimize>(choices.below(4)),
            .bend_cost = choices.one_of(std::array{0.0, 0.0, 0.25, 3.0}),
            .units = static_cast<Units>(choices.below(2))};
  if (rule.minimize == Minimize::bends) rule.bend_cost = 0;
  for (std::optional<Heading>* heading : {&rule.leave, &rule.arrive}) {
    const int choice = choices.below(32) - 24;
    if (choice >= 0)
      *heading = static_cast<Heading>(rule.moves == Moves::four ? choice & 6 : choice);
  }
  return rule;
}

std::vector<Cell> choose_ends(Choices& choices, Shape shape) {
  std::vector<Cell> ends(choices.one_of(std::array{1, 1, 2, 3}));
  for (Cell& end : ends) end = choices.cell(shape);
  return ends;
}

std::vector<Zone> choose_zones(Choices& choices, Shape shape) {
  std::vector<Zone> zones(choices.below(4));
  for (Zone& zone : zones) {
    const auto [row, col] = choices.cell(shape);
    const double size = choices.below(12) / 2.0;
    const Vertex at{1.0 * row, 1.0 * col};
    zone.area = choices.one_of(
        std::array<Zone::Area, 3>{Diamond{at.row, at.col, size}, Circle{at.row, at.col, size},
                                  Rect{at.row, at.col, at.row + 2 * size, at.col}});
  }
  return zones;
}

float choose_cost(Choices& choices) { return choices.one_of(prices); }

Grid choose_grid(Choices& choices, Shape shape) {
  std::vector<Zone> zones = choose_zones(choices, shape);
  const double clearance = choices.one_of(std::array{0.0, 0.0, 0.0, 1.5});
  const bool has_costs = choices.below(3) == 2;
  std::vector<std::uint8_t> blocked(shape.area());
  std::vector<float> costs(shape.area());
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const int choice = choices.below(32);
    blocked[i] = choice >= 24 ? 1 : 0;
    costs[i] = prices.at(choice % prices.size());
  }
  Layers layers{.shape = shape, .blocked = blocked, .frame = Frame{.resolution = 0.05}};
  if (has_costs) layers.costs = std::span<const float>(costs);
  return Grid(layers).with_zones(std::move(zones)).with_clearance(clearance);
}

void require_best(const Route& route, const Grid& grid, std::span<const Cell> starts,
                  std::span<const Cell> goals, const Rule& rule) {
  const testing::AssertionResult verdict = test::is_best(route, grid, starts, goals, rule);
  require(static_cast<bool>(verdict), verdict.message());
}

}  // namespace gridroute::fuzz
