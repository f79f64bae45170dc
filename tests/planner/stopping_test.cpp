// Calls that are ended early.
#include <cmath>
#include <stop_token>

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"
#include "support/stops.hpp"

namespace gridroute::test {
namespace {

constexpr Shape large{300, 300};
constexpr Cell top_left{0, 0};
constexpr Cell bottom_right{299, 299};

/// Noise, with free edges but for a wall that makes routes go far round.
Grid large_grid(bool with_costs) {
  Random random(21);
  std::vector<float> costs(large.area());
  std::vector<std::uint8_t> walls(large.area());
  for (int index = 0; index < large.area(); ++index) {
    const int row = index / large.cols;
    const int col = index % large.cols;
    costs[index] = static_cast<float>(random.between(1, 9));
    const bool inner = std::min(row, col) > 2 && std::max(row, col) < 297;
    walls[index] =
        (inner && random.chance(20)) || (row == 100 && col < 299) || (row == 200 && col > 0) ? 1
                                                                                             : 0;
  }
  return Grid(
      {.shape = large, .blocked = walls, .costs = with_costs ? CostSpan(costs) : CostSpan()});
}

template <class Call>
bool ends_without_stopped(const Call& call) try {
  call();
  return true;
} catch (const Stopped& stop) {
  EXPECT_EQ(stop.status(), Status::stopped);
  return false;
}

}  // namespace

TEST(Stopping, ARouteIsTheSameAfterAnyNumberOfStops) {
  for (const bool with_costs : {false, true}) {
    const Grid grid = large_grid(with_costs);
    for (const Rule& rule : {Rule{.moves = Moves::eight}, Rule{.bend_cost = 1},
                             Rule{.moves = Moves::eight, .minimize = Minimize::cost_then_bends},
                             Rule{.moves = Moves::eight, .leave = Heading::south}}) {
      const Route whole = grid.without_indexes().path(top_left, bottom_right, rule);
      ASSERT_TRUE(whole);
      stop_ever_later([&](const CallOptions& call) {
        const Route route = grid.path(top_left, bottom_right, rule, call);
        EXPECT_EQ(route,
                  route.status == Status::stopped ? Route{.status = Status::stopped} : whole);
        return route.status != Status::stopped;
      });
    }
  }
}

TEST(Stopping, ALineAndItsIndexesCanBeAskedForAgain) {
  const Grid grid = large_grid(false).with_zones({{Rect{3, 3, 280, 296}}});
  const Rule rule{.moves = Moves::any};
  const Cell goal{299, 0};
  const double length = grid.without_indexes().path(bottom_right, {285, 1}, rule).length;
  stop_ever_later([&](const CallOptions& call) {
    return ends_without_stopped([&] { grid.prepare_with(call, rule); });
  });
  EXPECT_NEAR(grid.path(bottom_right, {285, 1}, rule).length, length, 1e-9);
  const Grid whole = large_grid(false);
  for (const Rule& line : {rule, Rule{.moves = Moves::eight, .smooth = true}}) {
    const Route route = whole.without_indexes().path(top_left, goal, line);
    stop_ever_later([&](const CallOptions& call) {
      const Route again = whole.path(top_left, goal, line, call);
      EXPECT_EQ(again, again.status == Status::stopped ? Route{.status = Status::stopped} : route);
      return again.status != Status::stopped;
    });
  }
}

TEST(Stopping, AFieldOrAPreparationThrowsAndCanBeAskedAgain) {
  const Grid grid = large_grid(false);
  const Rule rule{.moves = Moves::eight};
  const double cost = grid.path(top_left, bottom_right, rule).cost;
  stop_ever_later([&](const CallOptions& call) {
    return ends_without_stopped([&] {
      EXPECT_NEAR(grid.field_with(call, {&top_left, 1}, rule)[bottom_right], cost, 1e-6);
    });
  });
  stop_ever_later([&](const CallOptions& call) {
    EXPECT_EQ(grid.path(top_left, bottom_right, rule).cost, cost);
    return ends_without_stopped([&] { grid.prepare_with(call, rule); });
  });
  EXPECT_EQ(grid.path(top_left, bottom_right, rule).cost, cost);
}

TEST(Stopping, AnExplanationSaysThatItWas) {
  const Grid grid = large_grid(false).with_clearance(1);
  stop_ever_later([&](const CallOptions& call) {
    const Explanation why = grid.explain(top_left, bottom_right, {}, call);
    EXPECT_EQ(why.code, why.status == Status::stopped ? Explanation::Code::none
                                                      : Explanation::Code::clearance);
    return why.status != Status::stopped;
  });
}

TEST(Stopping, ABatchGivesEachQueryItsRouteOrTheStatusOnAnyThread) {
  const Grid grid = large_grid(true);
  std::vector<Query> queries;
  queries.reserve(12);
  for (int i = 0; i < 12; ++i) queries.push_back({{0, i % 2 * i}, {99 - i, 0}});
  const std::vector<Route> whole = grid.paths(queries);
  for (const int threads : {1, 3}) {
    stop_ever_later([&](const CallOptions& call) {
      const std::vector<Route> routes = grid.paths(queries, {}, threads, call);
      for (std::size_t i = 0; i < routes.size(); ++i) {
        EXPECT_TRUE(routes[i] == whole[i] || routes[i].status == Status::stopped);
      }
      return routes == whole;
    });
  }
}

TEST(Stopping, Hops) {
  Random random(22);
  std::vector<double> coordinates(100'000);
  for (double& coordinate : coordinates) coordinate = random.between(0, 100'000) / 100.0;
  const Points points(coordinates);
  const Place start = Point{0, 0};
  const Place goal = Point{1000, 1000};
  const HopRule rule{.reach = 20, .minimize = MinimizeHops::hops_then_distance};
  const Trip whole = points.hops(start, goal, rule);
  stop_ever_later([&](const CallOptions& call) {
    const Trip trip = points.hops(start, goal, rule, call);
    EXPECT_TRUE(trip == whole || trip.status == Status::stopped);
    return trip == whole;
  });
  stop_ever_later([&](const CallOptions& call) {
    return ends_without_stopped([&] { points.min_reach(start, goal, {}, call); });
  });
}

TEST(Stopping, TakesTheStandardToken) {
  const Grid grid(Shape{3, 3});
  std::stop_source source;
  const CallOptions call{.stop = source.get_token()};
  EXPECT_EQ(grid.path({0, 0}, {2, 2}, {}, call).status, Status::found);
  source.request_stop();
  EXPECT_EQ(grid.path({0, 0}, {2, 2}, {}, call).status, Status::stopped);
}

TEST(Stopping, NoTimeAtAllTimesOutButBadInputComesFirst) {
  const Grid grid(Shape{3, 3});
  EXPECT_EQ(grid.path({0, 0}, {2, 2}, {}, {.timeout = 0}).status, Status::timed_out);
  EXPECT_EQ(grid.path({0, 0}, {2, 2}, {}, {.timeout = 1e300}).status, Status::found);
  EXPECT_THAT(error_of([&] { grid.path({0, 0}, {3, 3}, {}, {.timeout = 0}); }),
              HasSubstr("outside"));
  for (const double bad : {-1.0, std::nan("")}) {
    EXPECT_THAT(error_of([&] { grid.path({0, 0}, {2, 2}, {}, {.timeout = bad}); }),
                HasSubstr("the timeout"));
  }
}

}  // namespace gridroute::test
