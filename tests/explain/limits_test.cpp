// What an explanation says of the rules about moves and ends must hold by the plain search.
#include <cmath>
#include <map>

#include "planner/facade/grid_data.hpp"
#include "reference/plain_dijkstra.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

using Cause = Explanation::Code;

struct Failure {
  bool opens(const Grid& other, const Rule& under) const {
    return plain_dijkstra(other, starts, goals, under).has_value();
  }

  Grid grid;
  Rule rule;
  std::vector<Cell> starts;
  std::vector<Cell> goals;
};

void check_limit(const Failure& asked, const Explanation& why) {
  if (!why.limit) return;
  const std::map<OptionName, double Rule::*> members{{OptionName::max_cost, &Rule::max_cost},
                                                     {OptionName::escape, &Rule::escape},
                                                     {OptionName::max_rise, &Rule::max_rise},
                                                     {OptionName::max_drop, &Rule::max_drop},
                                                     {OptionName::max_grade, &Rule::max_grade}};
  Rule rule = asked.rule;
  rule.*members.at(*why.limit) = *why.needed;
  ASSERT_TRUE(asked.opens(asked.grid, rule));
  rule.*members.at(*why.limit) = *why.needed * (1 - 1e-6);
  ASSERT_FALSE(asked.opens(asked.grid, rule));
}

void check_cause(const Failure& asked, const Explanation& why) {
  const Grid& grid = asked.grid;
  const bool is_alone = why.message.find("not the only cause") == std::string::npos;
  if (why.code == Cause::body) {
    ASSERT_EQ(asked.opens(grid.with_body({1, 1}), asked.rule), is_alone);
    ASSERT_TRUE(grid.blocked(*why.pinch) || asked.rule.escape > 0);
  } else if (why.code == Cause::exits) {
    ASSERT_EQ(asked.opens(grid.with_exits({}), asked.rule), is_alone);
  } else if (why.closing_clearance) {
    const double closing = *why.closing_clearance;
    ASSERT_TRUE(asked.opens(grid.with_clearance(closing * 0.999, asked.rule.units), asked.rule));
    ASSERT_FALSE(asked.opens(grid.with_clearance(closing, asked.rule.units), asked.rule));
  } else if (why.code == Cause::walls) {
    GridModel walls = grid.with_body({1, 1}).with_exits({}).with_clearance(0).data();
    walls.zones.clear();
    const Rule& rule = asked.rule;
    ASSERT_FALSE(asked.opens(
        make_grid(walls),
        {.moves = rule.moves, .corners = rule.corners, .hex = rule.hex, .via = rule.via}));
  }
}

}  // namespace

TEST(Limits, WhatAnExplanationSaysHolds) {
  Random random(81);
  std::map<Cause, int> seen;
  for (int i = 0; i < cases(12'000); ++i) {
    auto [grid, rule] = random_setting(random, {random.between(1, 7), random.between(2, 10)}, 4, 6);
    Failure asked{grid, rule, random_ends(random, grid), random_ends(random, grid)};
    const Explanation why = grid.explain(asked.starts, asked.goals, rule);
    SCOPED_TRACE(why.message + '\n' + question_in_words(grid, asked.starts, asked.goals, rule));
    ASSERT_EQ(why.status, grid.path(asked.starts, asked.goals, rule).status) << i;
    ++seen[why.code];
    ASSERT_NO_FATAL_FAILURE(check_limit(asked, why)) << i;
    // The other causes hold at any cost.
    if (why.code != Cause::max_cost) asked.rule.max_cost = Rule::unlimited;
    ASSERT_NO_FATAL_FAILURE(check_cause(asked, why)) << i;
  }
  if (cases(100) < 100) return;
  for (const Cause cause : {Cause::max_cost, Cause::escape, Cause::slope, Cause::body, Cause::exits,
                            Cause::end_without_room, Cause::zones, Cause::clearance})
    EXPECT_GT(seen[cause], 0) << name_of(cause);
}

TEST(Limits, AreNamedWithTheirValues) {
  const std::vector<double> heights{0, 0, 1.24, 1.24};
  const Grid hill(
      {.shape = {1, 4}, .frame = Frame{.resolution = 10}, .elevation = std::span(heights)});
  EXPECT_EQ(hill.explain({0, 0}, {0, 3}, {.max_grade = 0.1}).message,
            "the gentlest route needs a grade of 12.4%, at 0,1");
  EXPECT_EQ(hill.explain({0, 3}, {0, 0}, {.max_rise = 0, .max_drop = 1}).message,
            "the gentlest route needs a drop of 1.24, at 0,2");
  EXPECT_EQ(Grid(Shape{1, 72}).explain({0, 0}, {0, 71}, {.max_cost = 70}).message,
            "the cheapest route costs 71");
  const Grid rooms = grid_of({"#########", "#...#...#", "#.......#", "#...#...#", "#########"});
  EXPECT_EQ(rooms.with_body({2, 2}).explain({1, 1}, {1, 6}).message,
            "a 2×2 body does not fit at 2,4");
}

TEST(Limits, AGradeThatATableLacksIsNamedWithItsSign) {
  const std::vector<double> heights{0, 0.2, 0.1, 0.6};
  const Grid hill({.shape = {1, 4}, .elevation = std::span(heights)});
  const Rule uphill{.slope_cost = SlopeTable{{0, 1}, {0.3, 4}}};
  EXPECT_EQ(hill.explain({0, 0}, {0, 2}, uphill).message,
            "the table of slope costs runs from 0% to 30%, and lacks the grade of -10% at 0,1");
  EXPECT_EQ(hill.explain({0, 2}, {0, 3}, uphill).message,
            "the table of slope costs runs from 0% to 30%; the gentlest route needs a grade of "
            "50%, at 0,2");
}

TEST(Limits, ALinkInTheWrongDirectionIsNamed) {
  const Grid grid = grid_of({"..#.."}).with_links({{{0, 3}, {0, 1}, 2}});
  EXPECT_EQ(grid.explain({0, 0}, {0, 4}).message,
            "walls close the way, and the link from 0,3 to 0,1 does not lead back");
}

TEST(Limits, TheFirstStopThatCannotBeReachedIsNamed) {
  const Explanation why =
      grid_of({"...#.."}).explain({0, 0}, {0, 1}, {.via = {{0, 2}, {0, 5}, {0, 4}}});
  EXPECT_EQ(why.message, "the stop 0,5 cannot be reached: walls close the way");
  EXPECT_EQ(why.stop, 1);
}

TEST(Limits, AStopInAZoneFarFromTheEndsIsBlamedDespiteAnEscape) {
  const Grid grid = Grid(Shape{3, 60}).with_zones({Zone{Rect{0, 30, 0, 30}}});
  const Explanation why = grid.explain({1, 0}, {1, 59}, {.via = {{0, 30}, {1, 40}}, .escape = 1});
  EXPECT_EQ(why.stop, 0) << why.message;
}

TEST(Limits, AHugeHeightLoosensNoOtherStep) {
  const std::vector<double> heights{0, 5, -3.4e38};
  const Grid grid({.shape = {1, 3}, .elevation = std::span(heights)});
  EXPECT_EQ(grid.explain({0, 0}, {0, 1}, {.max_rise = 1}).needed, 5);
}

}  // namespace gridroute::test
