// What the judge's commands share.
#pragma once

#include <cstdint>

#include "judge/problems/problem.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

using formats::Source;

void declare_problem(Options& options, const judge::Problem*& problem);
void declare_seed(Options& options, std::uint64_t& seed, std::int64_t most);

}  // namespace gridroute::cli
