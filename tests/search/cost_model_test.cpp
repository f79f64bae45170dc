// A kind of move and a kind of cost that the library has never heard of need only their own types.
#include "grid/cost_model.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "grid/measure.hpp"
#include "planner/facade/grid_data.hpp"
#include "search/general/cell_graph.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Four of a knight's steps and the two along a row, on cells three times as high as they are wide.
struct OddMoves {
  using Exits = std::uint8_t;
  static constexpr int lengths = 3;
  static constexpr std::array<Offset, 6> offsets{
      {{0, 1}, {0, -1}, {1, 2}, {-1, -2}, {2, -1}, {-2, 1}}};

  struct Heuristic {
    Heuristic(const OddMoves& /*moves*/, std::span<const Cell> goals,
              std::optional<Direction> /*arrive*/, double least_rate)
        : box(Window::around(goals)), rate(least_rate) {}
    Estimate operator()(Cell cell, Direction /*came*/) const {
      return {rate * length_of(box.offset_from(cell))};
    }

    Window box;
    double rate;
  };

  static double length_of(Offset move) { return std::hypot(3.0 * move.rows, move.cols); }

  static DirectionSet directions() { return set_of(offsets.size()) - 1; }
  static Direction reverse(Direction direction) { return direction ^ 1; }
  static Cell after(Cell cell, Direction direction) { return cell + offsets.at(direction); }
  static int length_class(Direction direction) { return direction / 2; }
  static double length_of_class(int number) { return length_of(offsets.at(2 * number)); }
  static double distance_of_class(int number) { return length_of_class(number); }
  static double stretch(std::int64_t /*from*/, Direction /*direction*/) { return 1; }
  static OddMoves with_whole_lengths() { return {}; }
  static double cell_length() { return 1; }

  static Exits exits(const BitGrid& free, Cell cell) {
    Exits legal = 0;
    for_each_bit(directions(), [&](Direction direction) {
      const Cell to = after(cell, direction);
      if (free.shape().contains(to) && free[to]) legal |= set_of(direction);
    });
    return legal;
  }

  static Leg leg_between(Cell from, Cell to) {
    const int steps = std::gcd(to.row - from.row, to.col - from.col);
    Direction direction = 0;
    while (offsets.at(direction) * steps != to - from) ++direction;
    return {direction, direction, steps, 0};
  }
};

/// Climbing costs more than level ground, and going down the same.
struct ClimbingRate {
  static constexpr bool uniform = false;

  double operator()(Direction direction, std::int64_t from, std::int64_t to) const {
    const double rise = std::max(heights[to] - heights[from], 0);
    return 1 + rise / OddMoves::length_of(OddMoves::offsets.at(direction));
  }
  static double least() { return 1; }

  std::span<const int> heights;
};

/// By Bellman and Ford's method.
double plain_odd_cost(const Grid& grid, std::span<const int> heights, Cell start, Cell goal) {
  const Shape shape = grid.shape();
  std::vector<double> costs(shape.area(), HUGE_VAL);
  costs[shape.index_of(start)] = 0;
  for (std::vector<double> before; before != costs;) {
    before = costs;
    for (int from = 0; from < shape.area(); ++from) {
      for (const Offset step : OddMoves::offsets) {
        const Cell next = Cell{from / shape.cols, from % shape.cols} + step;
        if (!shape.contains(next) || grid.blocked(next)) continue;
        const std::int64_t to = shape.index_of(next);
        const double cost =
            std::hypot(3 * step.rows, step.cols) + std::max(heights[to] - heights[from], 0);
        costs[to] = std::min(costs[to], costs[from] + cost);
      }
    }
  }
  return costs[shape.index_of(goal)];
}

}  // namespace

TEST(CostModel, NewMovesAndCostsWorkThroughTheGeneralSearchAndMeasure) {
  Random random(61);
  GeneralCellSearch search;
  for (int found = 0; found < cases(500);) {
    const Grid grid = random_grid(random, {random.between(1, 12), random.between(2, 16)});
    std::vector<int> heights(grid.shape().area());
    for (int& height : heights) height = random.between(0, 9);
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (grid.blocked(start) || grid.blocked(goal) || start == goal) continue;

    const CostModel model{OddMoves{}, ClimbingRate{heights}};
    const Rule rule{.minimize = random.chance(50) ? Minimize::cost : Minimize::cost_then_bends};
    Effort effort;
    const Course path = best_courses(search, CellGraph{model, grid.data().free()}, grid.data(),
                                     rule, {{&start, 1}, {&goal, 1}}, Wanted::any_goal, effort)[0];
    const double least = plain_odd_cost(grid, heights, start, goal);
    ASSERT_EQ(path.empty(), std::isinf(least));
    if (path.empty()) continue;
    const Measures measures = measure(model, grid.shape(), path);
    ASSERT_NEAR(measures.cost, least, 1e-9 * least);
    ASSERT_EQ(measures.bends, std::ssize(path.waypoints) - 2);
    ++found;
  }
}

}  // namespace gridroute::test
