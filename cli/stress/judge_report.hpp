// Tells people how a solution failed.
#pragma once

#include <string>
#include <vector>

#include "judge/stress/trial.hpp"

namespace gridroute::cli {

/// "Wrong answer", "Time-out"
std::string_view name_of(judge::Verdict verdict);

/// What happened, the input, both answers, and for one of the kit's problems the right route.
std::string report_on(const judge::Trial& failure, const judge::Problem* problem,
                      const judge::Limits& limits);

/// A table of the times, and how they grow.
std::string report_on(const std::vector<judge::Timing>& timings, const judge::Limits& limits);

/// "0.25 s and 12 MB"
std::string describe(const judge::Usage& usage);

}  // namespace gridroute::cli
