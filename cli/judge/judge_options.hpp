// What the judge's commands share.
#pragma once

#include <cstdint>

#include "command.hpp"
#include "judge/problems/problem.hpp"

namespace gridroute::cli {

void declare_problem(Options& options, const judge::Problem*& problem);
void declare_seed(Options& options, std::uint64_t& seed, std::int64_t most);

}  // namespace gridroute::cli
