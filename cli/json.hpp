// Results as JSON, each on one line.
#pragma once

#include <optional>
#include <string>

#include "gridroute/grid.hpp"
#include "gridroute/points.hpp"

namespace gridroute::cli {

std::string to_json(const Route& route, const std::optional<Explanation>& explanation);
std::string to_json(const Points& points, const Trip& trip);

}  // namespace gridroute::cli
