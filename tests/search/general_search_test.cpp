// The general search on its own: on grids, and on graphs that are no grids.
#include "search/general/general_search.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "planner/facade/grid_data.hpp"
#include "planner/measure.hpp"
#include "search/general/any_rule.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Numbers nodes that are small integers.
class IntegerTable {
 public:
  using Node = int;

  void reset(std::size_t /*extent*/) { nodes_.clear(); }
  std::uint32_t number_of(int node) {
    if (std::ranges::count(nodes_, node) == 0) nodes_.push_back(node);
    return std::ranges::find(nodes_, node) - nodes_.begin();
  }
  int operator[](std::uint32_t number) const { return nodes_[number]; }

 private:
  std::vector<int> nodes_;
};

/// A ring of nodes. Directions 2k and 2k + 1 lead k + 1 nodes on and back. Each step has a cost of
/// its own or is missing, and some nodes have teleporters.
struct RingGraph {
  using Node = int;

  RingGraph(Random& random, int size, int direction_count)
      : steps(size), all_directions((set_of(direction_count) - 1) | set_of(no_direction)) {
    for (int node = 0; node < size; ++node) {
      for (int direction = 0; direction < direction_count; ++direction) {
        const int stride = (direction / 2 + 1) * (direction % 2 == 0 ? 1 : size - 1);
        if (random.chance(200 / direction_count))
          add(random, node, (node + stride) % size, direction);
      }
      while (random.chance(10)) add(random, node, random.between(0, size - 1), no_direction);
    }
  }

  void add(Random& random, int from, int to, Direction direction) {
    steps[from].push_back({to, direction, 1.0 * random.between(0, 9)});
  }

  std::size_t extent() const { return steps.size(); }
  DirectionSet directions() const { return all_directions; }
  static Direction reverse(Direction direction) { return direction ^ 1; }

  template <class Visit>
  void for_each_step(int from, DirectionSet wanted, Visit visit) const {
    for (const Step<int> step : steps[from]) {
      if ((wanted & set_of(step.direction)) != 0) visit(step);
    }
  }

  static auto heuristic(std::span<const int> /*goals*/, std::optional<Direction> /*arrive*/) {
    return [](int, Direction) { return Estimate{}; };
  }

  std::vector<std::vector<Step<int>>> steps;
  DirectionSet all_directions;
};

/// Costs are small whole numbers here, so one number orders routes under any objective.
double weight_of(const Objective& objective, Direction came, Step<int> step) {
  const double bend =
      came != step.direction && std::max(came, step.direction) < no_direction ? 1 : 0;
  const double cost = step.cost + bend * objective.bend_cost;
  switch (objective.minimize) {
    case Minimize::cost: return cost;
    case Minimize::bends: return bend;
    case Minimize::cost_then_bends: return cost * 1e6 + bend;
    default: return bend * 1e6 + cost;
  }
}

bool may_follow(const Objective& objective, Direction came, Step<int> step) {
  return !objective.is_directed() || came == no_direction || step.direction != (came ^ 1);
}

/// By Bellman and Ford's method: the least weight of each node, for each direction into it.
auto plain_weights(const RingGraph& graph, const Objective& objective, int start) {
  std::vector weights(graph.extent(), std::vector<double>(no_direction + 1, HUGE_VAL));
  bool changed = true;
  const auto relax = [&](double weight, Direction came, Step<int> step) {
    double& best = weights[step.to][step.direction];
    changed = changed || weight + weight_of(objective, came, step) < best;
    best = std::min(best, weight + weight_of(objective, came, step));
  };
  for (const Step<int> step : graph.steps[start]) {
    if ((objective.leave & set_of(step.direction)) != 0) relax(0, no_direction, step);
  }
  while (std::exchange(changed, false)) {
    for (std::size_t node = 0; node < graph.extent(); ++node) {
      for (Direction came = 0; came <= no_direction; ++came) {
        for (const Step<int> step : graph.steps[node]) {
          if (may_follow(objective, came, step)) relax(weights[node][came], came, step);
        }
      }
    }
  }
  return weights;
}

/// Infinite if the walk breaks a rule.
double weight_of(const Objective& objective, const RingGraph& graph, const Walk<int>& walk,
                 int goal) {
  double weight = 0;
  Step<int> last{walk.start, no_direction, 0};
  for (const Step<int> step : walk.steps) {
    const auto same = [&](Step<int> other) {
      return other.to == step.to && other.direction == step.direction && other.cost == step.cost;
    };
    if (std::ranges::none_of(graph.steps[last.to], same)) return HUGE_VAL;
    if (!may_follow(objective, last.direction, step)) return HUGE_VAL;
    weight += weight_of(objective, std::exchange(last, step).direction, step);
  }
  const Direction first = walk.steps.front().direction;
  const bool obeys = (objective.leave & set_of(first)) != 0 && objective.may_arrive(last.direction);
  return obeys && last.to == goal ? weight : HUGE_VAL;
}

}  // namespace

TEST(GeneralSearch, TakesOneWayStepsTeleportersAndAnyNumberOfDirections) {
  Random random(41);
  GeneralSearch<IntegerTable> search;
  int found = 0;
  for (int i = 0; i < cases(6000); ++i) {
    const int directions = std::array{2, 6, 16, 26}.at(i % 4);
    const int size = random.between(2, 40);
    const RingGraph graph(random, size, directions);
    Objective objective{static_cast<Minimize>(random.between(0, 3)), 3.0 * random.between(0, 1)};
    if (random.chance(25)) objective.leave = set_of(random.between(0, directions - 1));
    if (random.chance(25)) objective.arrive = set_of(random.between(0, directions - 1));
    const int start = 0;
    const int goal = random.between(1, size - 1);

    const std::vector<double> weights = plain_weights(graph, objective, start)[goal];
    const std::optional<Direction> arrive = objective.only_arrival();
    const double least = arrive ? weights[*arrive] : std::ranges::min(weights);
    Effort effort;
    const auto walk =
        search.find(graph, objective, {&start, 1}, {&goal, 1}, Wanted::any_goal, effort)[0];
    ASSERT_EQ(walk.has_value(), std::isfinite(least)) << i;
    if (!walk) continue;
    ASSERT_EQ(weight_of(objective, graph, *walk, goal), least) << i;
    ++found;
  }
  EXPECT_GT(found, cases(6000) / 4);
}

TEST(GeneralSearch, AgreesWithThePlainSearchUnderAnyRule) {
  Random random(42);
  GeneralCellSearch search;
  for (int done = 0; done < cases(10'000);) {
    const Grid grid = random_grid_of_either_kind(random, random_shape(random));
    const Rule rule = done % 2 == 0 ? random_rule(random) : random_cost_rule(random);
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    const Question question(grid.data(), starts, goals, rule);
    const Ends ends = question.ends();
    if (ends.starts.empty() || ends.goals.empty() || question.ends().shared_cell()) continue;
    Effort effort;
    const Route route =
        route_along(question, *general_course(search, grid.data(), rule, ends, effort));
    ASSERT_TRUE(is_best(route, grid, starts, goals, rule)) << done;
    ++done;
  }
}

}  // namespace gridroute::test
