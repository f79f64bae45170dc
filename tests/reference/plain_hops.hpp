// The truth for hops: Dijkstra's algorithm over all pairs of places, with no index.
// Time: the square of the number of points.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "gridroute/points.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

struct PlainTrip {
  std::int64_t hops = 0;
  /// The least among the trips with that many hops.
  double distance = 0;
};

/// Nothing if there is no trip. The rule must give a reach and a metric, and no place may be an id.
std::optional<PlainTrip> plain_hops(const Points& points, std::span<const Place> starts,
                                    std::span<const Place> goals, const HopRule& rule);

/// What is wrong with `trip` as an answer to the question, short of not being the best; empty if
/// nothing is.
std::string check_trip(const Points& points, std::span<const Place> starts,
                       std::span<const Place> goals, const HopRule& rule, const Trip& trip);

}  // namespace gridroute::test
