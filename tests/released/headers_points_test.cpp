// What release 0.1 promises of points and trips, in the manner of headers_test.cpp.
#include <cmath>
#include <numbers>
#include <tuple>

#include <gridroute/error.hpp>
#include <gridroute/points.hpp>
#include <gtest/gtest.h>

using namespace gridroute;

namespace released::points {
namespace {

using Places = std::vector<Place>;

/// Hops of 5 and 10 along a line.
Points stones() { return Points({0, 0, 3, 4, 9, 12}, Space::plane, {"a", "b", "c"}); }

}  // namespace

TEST(ReleasedPoints, Contents) {
  const Points points = stones();
  EXPECT_EQ(points.size(), 3U);
  EXPECT_EQ(points.coordinates()[3], 4);
  EXPECT_EQ(points.ids()[2], "c");
  EXPECT_EQ(points.find("b"), 1U);
  EXPECT_THROW(points.find("d"), InputError);
  EXPECT_EQ(Points({1, 2}).space(), Space::plane);
  const Points volume({1, 2, 3}, Space::volume);
  EXPECT_EQ(volume.space(), Space::volume);
  EXPECT_EQ(volume.at(0), (Point{.x = 1, .y = 2, .z = 3}));
  const auto [x, y, z] = volume.at(0);
  EXPECT_EQ(std::tuple(x, y, z), std::tuple(1, 2, 3));
  static_assert(Point{} == Point{0, 0, 0});
}

TEST(ReleasedPoints, Trips) {
  const Trip trip = stones().hops(Places{Point{-50, 0}, "b"}, Places{Point{9, 14}}, {.reach = 10});
  const std::vector<Stop> stops{
      {1, {3, 4}, 0}, {.index = 2, .position = {9, 12}, .leg = 10}, {std::nullopt, {9, 14}, 2}};
  ASSERT_TRUE(trip);
  EXPECT_EQ(std::tuple(trip.status, trip.hops, trip.distance, trip.reach),
            std::tuple(Status::found, 2, 12, 10));
  EXPECT_EQ(std::tuple(trip.stops, trip.start_index, trip.goal_index), std::tuple(stops, 1U, 0U));
  EXPECT_EQ((Trip{Status::found, 2, 12, 10, stops, 1, 0}), (Trip{.status = Status::found,
                                                                 .hops = 2,
                                                                 .distance = 12,
                                                                 .reach = 10,
                                                                 .stops = stops,
                                                                 .start_index = 1,
                                                                 .goal_index = 0}));
  EXPECT_EQ(stones().hops(Places{"a"}, Places{"c", "b"}).goal_index, 1U);
  EXPECT_EQ(stones().hops(std::size_t{0}, "c").reach, 10);
  for (const Trip& none : {stones().hops("a", "c", {.reach = 9}), Trip{}}) {
    EXPECT_FALSE(none);
    EXPECT_EQ(none.status, Status::no_route);
    EXPECT_TRUE(std::isinf(none.distance));
  }
}

TEST(ReleasedPoints, Bounds) {
  for (const Bound& bound : {Bound{1, 4, 5}, Bound{.axis = 1, .low = 4, .high = 5}}) {
    EXPECT_EQ(stones().hops("c", bound).stops.at(1).index, 1U);
  }
  EXPECT_EQ(stones().hops("a", Bound{.low = 4}).distance, 15);
  EXPECT_EQ(stones().hops("c", Bound{.high = 2}).distance, 15);
}

TEST(ReleasedPoints, Rules) {
  const std::vector<std::pair<Metric, double>> lengths{
      {Metric::euclidean, 5}, {Metric::chebyshev, 4}, {Metric::manhattan, 7}};
  for (const auto& [metric, length] : lengths) {
    EXPECT_EQ(stones().hops("a", "b", {.metric = metric}).distance, length);
    EXPECT_EQ(stones().min_reach("a", "b", metric).value().reach, length);
  }
  static_assert(earth_radius_km == 6371.0088);
  const Points globe({0, 0, 90, 0}, Space::globe, {"equator", "pole"});
  EXPECT_NEAR(globe.hops("equator", "pole", {.metric = Metric::great_circle}).distance,
              earth_radius_km * std::numbers::pi / 2, 1e-6);
  const Points fork({0, 0, 4, 3, 4, 0, 8, 0}, Space::plane, {"a", "far", "near", "b"});
  for (const HopRule& rule : {HopRule{5, Metric::euclidean, MinimizeHops::hops_then_distance},
                              HopRule{.reach = 5,
                                      .metric = Metric::euclidean,
                                      .minimize = MinimizeHops::hops_then_distance}}) {
    EXPECT_EQ(fork.hops("a", "b", rule).distance, 8);
  }
  EXPECT_EQ(fork.hops("a", "b", {.reach = 5, .minimize = MinimizeHops::hops}).hops, 2);
  EXPECT_EQ(HopRule{}.minimize, MinimizeHops::hops);
}

TEST(ReleasedPoints, Gaps) {
  const Gap found = stones().min_reach("a", "c").value();
  for (const Gap& gap : {found, Gap{10, found.from, found.to},
                         Gap{.reach = 10, .from = found.from, .to = found.to}}) {
    EXPECT_EQ(std::tuple(gap.reach, gap.from.index, gap.to.position),
              std::tuple(10, 1U, Point{9, 12}));
  }
  EXPECT_EQ(stones().min_reach(Places{"a"}, Places{"c", "b"}).value().reach, 5);
  EXPECT_EQ(stones().min_reach(Places{"a"}, Places{"b"}, Metric::manhattan).value().reach, 7);
  EXPECT_FALSE(stones().min_reach("a", Bound{0, 100}).has_value());
}

}  // namespace released::points
