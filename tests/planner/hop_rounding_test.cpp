// What the rounding of coordinates may add to a reach, and what it may not.

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Whether the first two points are within reach, under each metric and objective alike.
bool is_one_hop(std::vector<double> coordinates, double reach) {
  const Points points(std::move(coordinates));
  const bool found = points.hops(std::size_t{0}, std::size_t{1}, {reach}).hops == 1;
  for (const Metric metric : {Metric::euclidean, Metric::manhattan, Metric::chebyshev}) {
    const HopRule rule{reach, metric, MinimizeHops::hops_then_distance};
    EXPECT_EQ(points.hops(std::size_t{0}, std::size_t{1}, rule).hops == 1, found);
    EXPECT_EQ(points.hops(points.at(1), points.at(0), rule).hops == 1, found);
  }
  return found;
}

}  // namespace

TEST(HopRounding, AFarPointDoesNotStretchOtherHops) {
  for (const double far : {-3.4e38, 1e15 + 0.5, -9'999'999.9}) {
    EXPECT_FALSE(is_one_hop({0, 0, 1000, 0, far, far}, 1));
    EXPECT_FALSE(is_one_hop({0, 0, 1 + 1e-9, 0, far, far}, 1));
    EXPECT_FALSE(is_one_hop({far, 0, far, 1.0001}, 1));
    EXPECT_TRUE(is_one_hop({0.1, 0, 0.4, 0, far, far}, 0.3));
  }
}

TEST(HopRounding, LargeDecimalsKeepTheirOwnAllowance) {
  for (int tenths = 0; tenths < 10; ++tenths) {
    const double north = 5'000'000 + tenths / 10.0;
    EXPECT_TRUE(is_one_hop({500'000, north, 500'000, north + 0.3}, 0.3));
    EXPECT_FALSE(is_one_hop({500'000, north, 500'000, north + 0.300001}, 0.3));
  }
}

TEST(HopRounding, EvenStepsThroughZeroAllFit) {
  std::vector<double> coordinates;
  for (int i = 0; i <= 2000; ++i) coordinates.insert(coordinates.end(), {-100 + i * 0.1, 0});
  EXPECT_EQ(Points(coordinates).hops(std::size_t{0}, std::size_t{2000}, {0.1}).hops, 2000);
}

TEST(HopRounding, TinyDistancesAreNotZero) {
  for (const double tiny : {1e-170, 1e-300}) {
    EXPECT_FALSE(is_one_hop({0, 0, tiny, 0, 1, 1}, 0));
    EXPECT_FALSE(is_one_hop({0, 0, tiny, 0, 1, 1}, tiny / 2));
    EXPECT_TRUE(is_one_hop({0, 0, tiny, 0, 1, 1}, tiny));
    std::vector<double> line;
    for (int i = 0; i < 200; ++i) line.insert(line.end(), {3 * i * tiny, 4 * i * tiny});
    const Trip trip = Points(line).hops(std::size_t{0}, std::size_t{199});
    EXPECT_EQ(trip.hops, 199);
    EXPECT_NEAR(trip.reach / tiny, 5, 1e-9);
  }
}

TEST(HopRounding, PointsTooCloseTogetherToBeSortedHaveTheSameTrips) {
  Random random(31);
  for (int i = 0; i < 20; ++i) {
    std::vector<double> coordinates(240);
    for (double& coordinate : coordinates) coordinate = random.between(0, 1'000'000);
    const Trip plain = Points(coordinates).hops(std::size_t{0}, std::size_t{1});
    for (double& coordinate : coordinates) coordinate *= 0x1p-1015;
    const Trip tiny = Points(coordinates).hops(std::size_t{0}, std::size_t{1});
    EXPECT_EQ(tiny.hops, plain.hops);
    EXPECT_NEAR(tiny.reach * 0x1p1015, plain.reach, 1e-6);
  }
}

}  // namespace gridroute::test
