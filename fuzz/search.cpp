// Reads a grid, a rule and some ends out of any bytes, and holds `Grid::path` and `Grid::paths`,
// with and without an index, to the plain Dijkstra and the route checker.
#include <array>
#include <limits>

#include "support/any_question.hpp"
#include "support/verdicts.hpp"
#include "targets.hpp"

namespace gridroute::fuzz {
namespace {

/// Hands out the bytes as choices, and then zeros.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : rest_(bytes) {}

  int below(int count) {
    if (rest_.empty()) return 0;
    const int byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte % count;
  }

  Cell cell(Shape shape) { return {below(shape.rows), below(shape.cols)}; }

  template <class Item, std::size_t Count>
  Item one_of(const std::array<Item, Count>& items) {
    return items.at(below(Count));
  }

 private:
  std::string_view rest_;
};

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

Grid choose_grid(Choices& choices, Shape shape) {
  constexpr float wall = std::numeric_limits<float>::infinity();
  constexpr std::array<float, 8> prices{1, 1, 2, 0, 0.5F, 0.1F, 1000, wall};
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

/// Asks for each start with each goal, there and back.
void check_batch(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                 const Rule& rule) {
  std::vector<Query> queries;
  for (const Cell start : starts) {
    for (const Cell goal : goals) queries.insert(queries.end(), {{start, goal}, {goal, start}});
  }
  grid.paths(queries, rule, 1, [&](std::size_t index, const Route& route) {
    const Query& query = queries[index];
    require_best(route, grid, std::span(&query.start, 1), std::span(&query.goal, 1), rule);
  });
}

void check_any_angle(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                     bool prepared) {
  const Rule rule{.moves = Moves::any};
  if (prepared) grid.prepare(rule);
  require_best(grid.path(starts, goals, rule), grid, starts, goals, rule);
}

}  // namespace

void compare_searches(std::string_view bytes) {
  Choices choices(bytes);
  // Wide enough to cross two words of a bitmap, in either direction.
  Shape shape{1 + choices.below(12), 1 + choices.below(140)};
  if (choices.below(4) == 3) std::swap(shape.rows, shape.cols);
  const Rule plain_rule = choose_rule(choices);
  const std::vector<Cell> starts = choose_ends(choices, shape);
  const std::vector<Cell> goals = choose_ends(choices, shape);
  const bool as_batch = choices.below(4) == 3;
  const bool prepared = choices.below(4) != 3;
  test::Setting setting{choose_grid(choices, shape), plain_rule};
  if (setting.grid.costs().index() == 0) check_any_angle(setting.grid, starts, goals, prepared);
  const test::Choose choose = [&](int count) { return choices.below(count); };
  test::add_step_rules(setting, choose, 4);
  test::add_end_rules(setting, choose, 4);
  auto& [grid, rule] = setting;

  const Route route = grid.path(starts, goals, rule);
  require_best(route, grid, starts, goals, rule);
  if (prepared) {
    grid.prepare(rule);
    require_best(grid.path(starts, goals, rule), grid, starts, goals, rule);
  }
  if (as_batch) check_batch(grid, starts, goals, rule);
  if (route) return;
  require(grid.explain(starts, goals, rule).status == route.status,
          "the explanation has another status");
  rule.nearest = true;
  require_best(grid.path(starts, goals, rule), grid, starts, goals, rule);
}

}  // namespace gridroute::fuzz
