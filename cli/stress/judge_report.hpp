// Tells people how a solution failed.
#pragma once

#include <string>

#include "judge/runner/stress.hpp"

namespace gridroute::cli {

/// "Wrong answer", "Time-out"
std::string_view name_of(judge::Verdict verdict);

/// What happened, the input, both answers and the right route.
std::string report_on(const judge::Trial& failure, const judge::Problem& problem,
                      const judge::Limits& limits);

/// "0.25 s and 12 MB"
std::string describe(const judge::Usage& usage);

}  // namespace gridroute::cli
