// Small diagrams whose wiring is plain to see.
#include "gridroute/wires.hpp"

#include <cmath>

#include "reference/wire_checker.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

constexpr Headings eastwards{Heading::east};

Wiring checked_wires(const Grid& grid, const std::vector<Net>& nets, const WireRule& rule = {},
                     std::span<const Wire> previous = {}) {
  Wiring wiring = grid.wires(nets, rule, previous);
  EXPECT_EQ(fault_in_wiring(wiring, grid, nets, rule), "");
  return wiring;
}

/// Walls in the first and the last column.
Grid channel(Shape shape) {
  const double last = shape.cols - 1;
  return Grid(shape).with_zones({{Rect{0, 0, 99, 0}}, {Rect{0, last, 99, last}}});
}

/// A digit is a cost in units, H is huge and # is a wall.
Grid costs_of(const std::vector<std::string_view>& rows, double units_in_one) {
  std::vector<double> costs;
  for (const std::string_view row : rows) {
    for (const char c : row) costs.push_back(c == 'H' ? 1e17 : (c - '0') / units_in_one);
  }
  std::ranges::replace_if(costs, [](double cost) { return cost < 0; }, HUGE_VAL);
  return Grid({.shape = grid_of(rows).shape(), .costs = std::span<const double>(costs)});
}

/// Where each wire turns first.
std::vector<int> first_bends(const Wiring& wiring) {
  std::vector<int> cols;
  cols.reserve(wiring.wires.size());
  for (const Wire& wire : wiring.wires) cols.push_back(wire.route.waypoints.at(1).col);
  return cols;
}

Wire wire_along(std::vector<Cell> waypoints) {
  return {.route = {.waypoints = std::move(waypoints)}};
}

}  // namespace

TEST(Wires, RunDownTheMiddleOfTheirChannel) {
  const std::vector<Net> nets{{{1, 1}, {8, 11}, eastwards, eastwards}};
  for (const WireRule rule : {WireRule{}, WireRule{.bend_cost = 5}, WireRule{.margin = 2}}) {
    EXPECT_THAT(checked_wires(channel({10, 13}), nets, rule).wires[0].route.waypoints,
                ElementsAre(Cell{1, 1}, Cell{1, 6}, Cell{8, 6}, Cell{8, 11}));
  }
}

TEST(Wires, AreSpreadEvenlyAndInTheOrderThatNeedsNoCrossing) {
  const std::vector<Net> nets{{{1, 1}, {11, 15}, eastwards, eastwards},
                              {{3, 1}, {13, 15}, eastwards, eastwards},
                              {{5, 1}, {15, 15}, eastwards, eastwards}};
  const Wiring wiring = checked_wires(channel({17, 17}), nets);
  EXPECT_EQ(wiring.crossings, 0);
  EXPECT_THAT(first_bends(wiring), ElementsAre(12, 8, 4));
}

TEST(Wires, ABundleKeepsItsOrderRoundABox) {
  const Grid grid = Grid(Shape{40, 50}).with_zones({{Rect{12, 20, 39, 28}}});
  for (int count = 2; count <= 8; ++count) {
    std::vector<Net> nets;
    nets.reserve(count);
    for (int i = 0; i < count; ++i)
      nets.push_back({{14 + 2 * i, 0}, {14 + 2 * i, 49}, eastwards, eastwards});
    EXPECT_EQ(checked_wires(grid, nets, {5, 5}).crossings, 0) << count;
  }
}

TEST(Wires, ALongOneHasNoNeedlessBend) {
  const Grid grid(Shape{1001, 1001});
  const auto bends = [&](const Net& net) { return grid.wires({&net, 1}).wires[0].route.bends; };
  EXPECT_EQ(bends({{0, 0}, {1000, 1000}}), 1);
  EXPECT_EQ(bends({{0, 0}, {1000, 1000}, eastwards, eastwards}), 2);
}

TEST(Wires, AreNotSpreadOntoDearerGround) {
  const std::vector<float> costs{1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2};
  const Grid grid({.shape = {2, 7}, .costs = std::span(costs)});
  EXPECT_THAT(first_bends(checked_wires(grid, {{{0, 0}, {1, 6}, eastwards, eastwards}})),
              ElementsAre(5));
}

TEST(Wires, KeepOffWallsAmongEqualRoutes) {
  const Grid grid = grid_of({"#####", ".....", ".....", ".....", "....."});
  EXPECT_THAT(checked_wires(grid, {{{1, 0}, {3, 3}}}).wires[0].route.waypoints,
              ElementsAre(Cell{1, 0}, Cell{3, 0}, Cell{3, 3}));
  EXPECT_THAT(checked_wires(grid, {{{3, 3}, {1, 0}}}).wires[0].route.waypoints,
              ElementsAre(Cell{3, 3}, Cell{3, 0}, Cell{1, 0}));
}

TEST(Wires, CrossOnlyIfThatIsCheaperThanGoingRound) {
  const Grid grid(Shape{9, 9});
  const std::vector<Net> nets{{{4, 0}, {4, 8}}, {{3, 4}, {5, 4}}};
  const Wiring crossed = checked_wires(grid, nets, {.crossing_cost = 3});
  EXPECT_EQ(std::tuple(crossed.crossings, crossed.cost, crossed.lower_bound),
            std::tuple(1, 10, 10));
  for (const WireRule rule : {WireRule{.crossing_cost = 4}, WireRule{.no_crossings = true}}) {
    const Wiring round = checked_wires(grid, nets, rule);
    EXPECT_EQ(std::tuple(round.crossings, round.cost, round.lower_bound), std::tuple(0, 14, 10));
  }
}

TEST(Wires, TheOneWithAChoiceGivesWayHoweverFarRound) {
  // The doors are at both ends of a long wall, and both nets are beside the first.
  std::vector<std::uint8_t> walls(std::size_t{5} * 3000);
  for (int col = 1; col < 2999; ++col) walls[2 * 3000 + col] = 1;
  const Grid grid =
      Grid({.shape = {5, 3000}, .blocked = walls}).with_cells({.blocked = {{0, 1}, {4, 1}}});
  const Wiring wiring = checked_wires(grid, {{{1, 2}, {3, 2}}, {{0, 0}, {4, 0}}});
  EXPECT_TRUE(wiring);
  EXPECT_EQ(wiring.wires[1].route.cost, 4);
}

TEST(Wires, SayWhatTheFailedOnesCompeteFor) {
  const Grid grid = grid_of({"..#..", ".....", "..#.."});
  const Wiring wiring = checked_wires(
      grid,
      {{{1, 1}, {1, 3}, {}, {}, "short"}, {{0, 0}, {2, 4}}, {{0, 1}, {1, 1}, {}, {}, "a\nb"}});
  EXPECT_EQ(wiring.status, Status::partial);
  EXPECT_EQ(wiring.wires[0].message, "it shares the port 1,1 with 'a\\x0ab'");
  const Wiring door = checked_wires(grid, {{{0, 0}, {0, 4}, {}, {}, "top"}, {{2, 0}, {2, 4}}});
  EXPECT_THAT(door.wires[1].rivals, ElementsAre(0));
  EXPECT_THAT(door.wires[1].message, HasSubstr("it competes with 'top' for the space at 1,"));
}

TEST(Wires, SayWhenTheSpacingIsToBlame) {
  const std::vector<Net> nets{{{1, 0}, {1, 9}, eastwards, {}, "a"},
                              {{2, 0}, {5, 9}, eastwards, {}, "a"}};
  EXPECT_EQ(checked_wires(Grid(Shape{6, 10}), nets, {.spacing = 1}).wires[1].message,
            "it competes with net 0 for the space at 2,0, which is within the spacing of 1 cell");
}

TEST(Wires, SayWhyANetHasNoneEvenAlone) {
  const Grid grid = grid_of({"...#...", ".......", "...#..."});
  const auto reason = [&](const Net& net, int margin = 0) {
    return checked_wires(grid, {net}, {.margin = margin}).wires[0];
  };
  EXPECT_EQ(reason({{0, 3}, {0, 0}}).route.status, Status::start_blocked);
  EXPECT_EQ(reason({{1, 0}, {1, 6}}, 1).message, "the margin of 1 cell closes every way");
  EXPECT_EQ(reason({{0, 2}, {0, 0}, {Heading::south}}, 1).message,
            "its start 0,2 has no straight stub of up to 1 cell through the margin");
  EXPECT_THAT(reason({{1, 1}, {1, 1}, eastwards}, 1).message, HasSubstr("one of its own ports"));
  EXPECT_THAT(reason({{1, 3}, {1, 0}, eastwards}).message, HasSubstr("one of its own ports"));
}

TEST(Wires, StayOffThePortsOfFailedNetsIfTheyCan) {
  const Grid grid = grid_of({".....#.", ".....#.", ".....#."});
  const Wiring wiring = checked_wires(grid, {{{1, 0}, {1, 4}}, {{1, 2}, {1, 6}}});
  EXPECT_EQ(wiring.wires[0].route.cost, 6);
  EXPECT_EQ(checked_wires(Grid(Shape{1, 8}), {{{0, 0}, {0, 4}}, {{0, 2}, {0, 7}}}).cost, 4);
}

TEST(Wires, EarlierOnesStayUnlessANetHasNoOtherWay) {
  const Grid grid(Shape{9, 9});
  const std::vector<Wire> previous{wire_along({{0, 0}, {3, 0}, {3, 8}, {0, 8}})};
  const Net old{{0, 0}, {0, 8}};
  const Wiring round = checked_wires(grid, {{{4, 0}, {2, 1}}, old}, {}, previous);
  EXPECT_EQ(round.wires[1].route.waypoints, previous[0].route.waypoints);
  EXPECT_EQ(checked_wires(grid, {{old.goal, old.start}}, {}, previous).cost, 14);
  const Wiring shoved = checked_wires(grid, {{{3, 4}, {8, 4}}, old}, {}, previous);
  EXPECT_TRUE(shoved);
  EXPECT_EQ(shoved.cost, shoved.lower_bound);
}

TEST(Wires, RefuseWhatTheyWouldIgnore) {
  const Grid grid(Shape{4, 4});
  const auto error = [](const Grid& on, const WireRule& rule = {}, const Net& net = {}) {
    return error_of([&] { on.wires({&net, 1}, rule); });
  };
  EXPECT_EQ(error(grid.with_wrap(Wrap::cols)), "wires take no wrapped edges");
  EXPECT_EQ(error(grid.with_links({{{0, 0}, {1, 1}, 1}})), "wires take no links");
  EXPECT_EQ(error(grid.with_exits(std::vector<std::uint8_t>(16, 4))),
            "wires take no one-way cells");
  EXPECT_THAT(error(grid.with_body({2, 2})), HasSubstr("take no body"));
  EXPECT_THAT(error(Grid(Shape{max_side, max_side})), HasSubstr("too large"));
  EXPECT_THAT(error(grid, {.bend_cost = -1}), HasSubstr("the bend cost must be"));
  EXPECT_THAT(error(grid, {.crossing_cost = NAN}), HasSubstr("the crossing cost must be"));
  EXPECT_EQ(error(grid, {.spacing = -1}), "the spacing must be from 0 to 1000 cells, not -1");
  EXPECT_THAT(error(grid, {.margin = 1001}), HasSubstr("the margin must be"));
  EXPECT_THAT(error(grid, {.units = Units::world}), HasSubstr("resolution"));
  EXPECT_THAT(error(grid, {}, {.goal = {4, 0}}), testing::StartsWith("net 0: the goal"));
  EXPECT_EQ(error(grid, {}, {.leave = {Heading::north_east}}),
            "net 0: a wire takes no diagonal heading");
}

TEST(Wires, TakeExtremePrices) {
  const std::vector<double> costs{1e290, 1e-320, 0, 1, 1e290, 0, 0, 1e-9, 1, 0, 1e100, 1};
  const Grid grid({.shape = {3, 4}, .costs = std::span(costs)});
  const std::vector<Net> nets{{{0, 0}, {2, 3}}, {{2, 0}, {0, 3}}};
  for (const double price : {0.0, 1e-300, 1e200})
    EXPECT_TRUE(checked_wires(grid, nets, {.bend_cost = price, .crossing_cost = price})) << price;
}

TEST(Wires, ALabelThatFallsWhileItWaitsIsNotLost) {
  const Grid grid = costs_of(
      {"11000100101010", "00010000110101", "10011000100010", "00110000100000", "00100000011100",
       "00010001000000", "01100000000001", "00011001000000", "00100001101000", "01000100010001",
       "00000010100000", "00100000000000", "10010100001000"},
      1);
  const Net net{{1, 2}, {0, 2}, {}, {Heading::west}};
  EXPECT_NEAR(checked_wires(grid, {net}, {.bend_cost = 0.1}).lower_bound, 1, 1e-9);
}

TEST(Wires, DoNotLoopWhereRoundingHidesThePrice) {
  const Grid grid =
      costs_of({"21H220H13232H", "3220H01303210", "2H03222320130", "220322032H0H3", "20HH120H23020",
                "0011212101H30", "332H#10H23H20", "0H012110220#0", "230113#321010"},
               10);
  const std::vector<Net> nets{{{3, 8}, {7, 5}, eastwards, {Heading::south}},
                              {{3, 0}, {0, 7}},
                              {{1, 9}, {3, 12}, {Heading::west}, {Heading::north}}};
  EXPECT_TRUE(checked_wires(grid, nets, {.bend_cost = 5, .spacing = 1, .no_crossings = true})
                  .wires[0]
                  .route);
}

TEST(WireChecker, CatchesWhatItIsFor) {
  const Grid grid = grid_of({".....", ".....", ".....", "..#.."});
  const std::vector<Net> nets{{{1, 0}, {1, 4}}, {{2, 0}, {2, 4}}};
  const Wiring good = checked_wires(grid, nets);
  EXPECT_THAT(fault_in_wiring(good, grid, nets, {.spacing = 1}), HasSubstr("breaks a rule at 2,0"));
  EXPECT_THAT(fault_in_wiring(good, grid, nets, {.margin = 1}), HasSubstr("breaks a rule at 2,1"));
  Wiring touching = good;
  touching.wires[1].route.waypoints = {{2, 0}, {2, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 4}};
  EXPECT_THAT(fault_in_wiring(touching, grid, nets, {}), HasSubstr("breaks a rule at 1,1"));
  Wiring lazy{Status::partial, {good.wires[0], {nets[1], {}, 4, "no", {0}, Cell{}}}, 0, 4, 4};
  EXPECT_EQ(fault_in_wiring(lazy, grid, nets, {}), "wire 1 still has a way");
}

}  // namespace gridroute::test
