// Indexes generated points and finds the fewest hops from the first to the second. It prints the
// hops, or -1, and the CPU seconds of indexing and searching.
// Usage: hop_race nanoflann|hops|hops,distance|min_reach uniform|line|spot|clusters COUNT REACH
#include <cmath>
#include <ctime>
#include <iostream>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include <nanoflann.hpp>

#include "gridroute/points.hpp"

namespace {

using gridroute::Point;

/// Point `i` of `count`, given two random numbers from 0 to 1. The first two are the ends.
Point place(std::string_view layout, std::size_t i, double count, double reach, Point random) {
  if (i < 2) random = {static_cast<double>(i), static_cast<double>(i)};
  if (layout == "uniform") return {random.x * std::sqrt(count), random.y * std::sqrt(count)};
  if (layout == "line") return {0.6 * random.x * count / 10, 0.8 * random.x * count / 10};
  if (layout == "spot") return {i == 1 ? 1.001 * reach : 0, 0};
  // Two discs of radius ½, aslant so that their boxes are nearer than they are.
  const double radius = std::sqrt(random.x) / 2;
  const double angle = 2 * std::numbers::pi * random.y;
  const double centre = i % 2 == 0 ? 0 : (1.001 * reach + 1) / std::numbers::sqrt2;
  return {centre + radius * std::cos(angle), centre + radius * std::sin(angle)};
}

std::vector<double> generate(std::string_view layout, std::size_t count, double reach) {
  std::mt19937_64 engine(1);
  const auto fraction = [&] { return static_cast<double>(engine() >> 11) * 0x1p-53; };
  std::vector<double> coordinates(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    const Point point =
        place(layout, i, static_cast<double>(count), reach, {fraction(), fraction()});
    coordinates[2 * i] = point.x;
    coordinates[2 * i + 1] = point.y;
  }
  return coordinates;
}

/// The points as nanoflann wants them.
struct Cloud {
  std::vector<double> coordinates;

  std::size_t kdtree_get_point_count() const { return coordinates.size() / 2; }
  double kdtree_get_pt(std::size_t i, std::size_t axis) const { return coordinates[2 * i + axis]; }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};

/// Queues the new points that a radius search finds, which spares it a list of results.
struct Frontier {
  double limit;
  std::vector<int> hops;
  std::vector<std::uint32_t> queue{0};
  int level = 0;

  // NOLINTBEGIN(readability-identifier-naming): nanoflann sets the names.
  double worstDist() const { return limit; }
  bool addPoint(double /*squared*/, std::uint32_t i) {
    if (hops[i] >= 0) return true;
    hops[i] = level;
    queue.push_back(i);
    return true;
  }
  // NOLINTEND(readability-identifier-naming)
  static bool full() { return true; }
  void sort() {}
};

std::int64_t hops_by_nanoflann(const Cloud& cloud, double reach) {
  using Metric = nanoflann::L2_Simple_Adaptor<double, Cloud>;
  const nanoflann::KDTreeSingleIndexAdaptor<Metric, Cloud, 2> tree(2, cloud);
  Frontier frontier{reach * reach, std::vector(cloud.kdtree_get_point_count(), -1)};
  frontier.hops[0] = 0;
  for (std::size_t next = 0; next < frontier.queue.size() && frontier.hops[1] < 0; ++next) {
    const std::size_t from = frontier.queue[next];
    frontier.level = frontier.hops[from] + 1;
    tree.findNeighbors(frontier, &cloud.coordinates[2 * from], {});
  }
  return frontier.hops[1];
}

std::int64_t hops_by_gridroute(std::vector<double> coordinates, double reach,
                               std::string_view question) {
  using gridroute::MinimizeHops;
  const gridroute::Points points(std::move(coordinates));
  const gridroute::Place start = std::size_t{0};
  const gridroute::Place goal = std::size_t{1};
  const auto minimize =
      question == "hops,distance" ? MinimizeHops::hops_then_distance : MinimizeHops::hops;
  const gridroute::Trip trip = points.hops(start, goal, {.reach = reach, .minimize = minimize});
  if (question == "min_reach" && (points.min_reach(start, goal)->reach <= reach) != bool{trip}) {
    throw std::logic_error("the least reach contradicts the trip");
  }
  return trip ? trip.hops : -1;
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 5) throw std::invalid_argument("usage: hop_race SEARCH LAYOUT COUNT REACH");
  const std::string_view search = arguments[1];
  const double reach = std::stod(arguments[4]);
  std::vector<double> coordinates = generate(arguments[2], std::stoul(arguments[3]), reach);
  const std::clock_t began = std::clock();
  const std::int64_t hops = search == "nanoflann"
                                ? hops_by_nanoflann({std::move(coordinates)}, reach)
                                : hops_by_gridroute(std::move(coordinates), reach, search);
  std::cout << hops << ' ' << static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
