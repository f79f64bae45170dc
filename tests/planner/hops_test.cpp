#include <cmath>
#include <future>

#include "reference/plain_hops.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// A random question about points on a coarse lattice, where duplicates, lines and ties abound.
class HopCase {
 public:
  explicit HopCase(Random& random)
      : random_(random),
        space_(static_cast<Space>(random.between(0, 2))),
        side_(random.between(1, 24)),
        flatness_(random.between(0, 5)),
        unit_(random.chance(70) ? 1 : 0.1),
        points(coordinates(), space_),
        starts(places(2)),
        goals(places(3)) {
    const bool globe = space_ == Space::globe;
    rule.metric = globe ? Metric::great_circle : static_cast<Metric>(random.between(0, 2));
    rule.reach = random.between(0, 5) * (globe ? 21'111.1 / side_ / 2 : unit_);
    rule.minimize = static_cast<MinimizeHops>(random.between(0, 1));
  }

 private:
  Point position() {
    const auto coordinate = [&](int axes) {
      return flatness_ < axes ? 0 : random_.between(0, side_);
    };
    const Point at{1.0 * coordinate(0), 1.0 * coordinate(1), 1.0 * coordinate(2)};
    if (space_ == Space::globe) return {at.x * 180 / side_ - 90, at.y * 360 / side_ - 180};
    return {at.x * unit_ - 3, at.y * unit_, space_ == Space::volume ? at.z * unit_ : 0};
  }

  std::vector<double> coordinates() {
    std::vector<double> all;
    for (int count = random_.between(1, random_.chance(15) ? 200 : 45); count > 0; --count) {
      const Point at = position();
      all.insert(all.end(), {at.x, at.y});
      if (space_ == Space::volume) all.push_back(at.z);
    }
    return all;
  }

  std::vector<Place> places(int kinds) {
    std::vector<Place> places(random_.chance(75) ? 1 : 3);
    for (Place& place : places) {
      const int kind = random_.between(1, kinds);
      if (kind == 1) place = static_cast<std::size_t>(random_.between(0, std::ssize(points) - 1));
      if (kind == 2) place = position();
      if (kind == 3) place = Bound{.axis = 0, .low = position().x};
    }
    return places;
  }

  Random& random_;
  Space space_;
  int side_;
  int flatness_;
  double unit_;

 public:
  Points points;
  std::vector<Place> starts;
  std::vector<Place> goals;
  HopRule rule;
};

}  // namespace

TEST(Hops, AgreeWithTheSearchOverAllPairs) {
  Random random(1);
  for (int i = 0; i < cases(100'000); ++i) {
    const HopCase c(random);
    const Trip trip = c.points.hops(c.starts, c.goals, c.rule);
    const std::optional<PlainTrip> best = plain_hops(c.points, c.starts, c.goals, c.rule);
    ASSERT_EQ(trip.status, best ? Status::found : Status::no_route) << i;
    if (!best) continue;
    ASSERT_EQ(trip.hops, best->hops) << i;
    ASSERT_EQ(check_trip(c.points, c.starts, c.goals, c.rule, trip), "") << i;
    if (c.rule.minimize == MinimizeHops::hops) continue;
    ASSERT_NEAR(trip.distance, best->distance, 1e-3) << i;
  }
}

TEST(Hops, OneIndexServesManyThreadsWithAnyReach) {
  Random random(3);
  std::vector<double> coordinates(4000);
  for (double& coordinate : coordinates) coordinate = random.between(0, 99);
  const Points points(coordinates);
  const auto hops_within = [&](double reach) {
    return points.hops(std::size_t{0}, std::size_t{1}, {.reach = reach}).hops;
  };
  std::vector<std::future<decltype(Trip::hops)>> answers(8);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    answers[i] = std::async(std::launch::async, hops_within, 4 + i);
  }
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const auto hops = answers[i].get();
    EXPECT_GT(hops, 0);
    EXPECT_EQ(hops, hops_within(4 + i));
  }
}

TEST(Hops, TheLeastReachWorksAndNoSmallerOneDoes) {
  Random random(2);
  for (int i = 0; i < cases(30'000); ++i) {
    const HopCase c(random);
    const auto plain_finds = [&](double reach) {
      return plain_hops(c.points, c.starts, c.goals, {reach, c.rule.metric}).has_value();
    };
    const std::optional<Gap> gap = c.points.min_reach(c.starts, c.goals, c.rule.metric);
    ASSERT_EQ(gap.has_value(), plain_finds(1e9)) << i;
    if (!gap) continue;
    const Trip trip = c.points.hops(c.starts, c.goals, {.metric = c.rule.metric});
    ASSERT_EQ(trip.reach, gap->reach) << i;
    ASSERT_EQ(check_trip(c.points, c.starts, c.goals, c.rule, trip), "") << i;
    ASSERT_TRUE(gap->reach < 1e-3 || !plain_finds(gap->reach - 1e-3)) << i;
  }
}

TEST(Hops, TheReachIsInclusiveAndExact) {
  const auto joined = [](std::vector<double> two, double reach) {
    return static_cast<bool>(Points(std::move(two)).hops(0U, 1U, {.reach = reach}));
  };
  EXPECT_TRUE(joined({0, 0, 3, 4}, 5));
  EXPECT_FALSE(joined({0, 0, 3, 4}, std::nextafter(5, 0)));
  EXPECT_TRUE(joined({0.1, 0, 0.4, 0}, 0.3));
  EXPECT_TRUE(joined({0, 0, 3e12, 4e12}, 5e12));
  EXPECT_FALSE(joined({0, 0, 1e9, 1}, 1e9));
  EXPECT_TRUE(Points({0, 0, 1e9, 1}).hops(0U, 1U));
  EXPECT_TRUE(Points({0, 0, 0, 1, 1, 1}, Space::volume).hops(0U, 1U, {.reach = std::sqrt(3)}));
}

TEST(Hops, CrossTheDateLineAndThePole) {
  const Points points({0, 179.5, 0, -179.5, 89.5, 0, 89.5, 180}, Space::globe);
  EXPECT_NEAR(points.hops(0U, 1U, {.reach = 112}).distance, 111.19508, 1e-5);
  EXPECT_NEAR(points.hops(2U, 3U, {.reach = 112}).distance, 111.19508, 1e-5);
}

TEST(Hops, NameTheGapThatSetsTheLeastReach) {
  const std::optional<Gap> gap = Points({0, 0, 1, 0, 5, 0, 7, 0}).min_reach(0U, 3U);
  ASSERT_TRUE(gap);
  EXPECT_EQ(gap->reach, 4);
  EXPECT_EQ(gap->from.index, 1U);
  EXPECT_EQ(gap->to.index, 2U);
}

TEST(Hops, WorkWithNoPoints) {
  const Points none({});
  EXPECT_EQ(none.hops(Point{0, 0}, Point{3, 4}).reach, 5);
  EXPECT_EQ(none.hops(Point{0, 0}, Bound{.low = 1}).status, Status::no_route);
}

TEST(Hops, RejectQuestionsThatMakeNoSense) {
  const Points points({0, 0, 1, 1});
  EXPECT_THAT(error_of([&] { points.hops(0U, 1U, {.reach = -1}); }), HasSubstr("0 or more"));
  EXPECT_THAT(error_of([&] { points.hops(Bound{}, 1U); }), HasSubstr("not a start"));
  EXPECT_THAT(error_of([&] { points.hops(0U, Bound{.axis = 2}); }), HasSubstr("axis"));
  EXPECT_THAT(error_of([&] { points.hops(0U, 1U, {.metric = Metric::great_circle}); }),
              HasSubstr("latitude"));
}

}  // namespace gridroute::test
