// The answer to a question about points, for people.
#pragma once

#include <string>

#include "gridroute/report.hpp"

namespace gridroute::cli {

std::string text_of(const TripReport& report);

}  // namespace gridroute::cli
