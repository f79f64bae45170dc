// The answer to a question about points, for people and as JSON.
#pragma once

#include <optional>
#include <string>

#include "gridroute/points.hpp"

namespace gridroute::cli {

struct TripReport {
  const Points& points;
  Trip trip{};
  /// Known if no reach was given, or the one given is too short.
  std::optional<Gap> gap{};
  /// The gap's reach as people are told it: short, and sure to work when it is typed back.
  std::string least_reach{};
  /// Whether there was a choice of ends, so that the trip's own are worth naming.
  bool several_ends = false;
};

std::string summary_of(const TripReport& report);
std::string json_of(const TripReport& report);

}  // namespace gridroute::cli
