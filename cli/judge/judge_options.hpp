// What the judge's commands share.
#pragma once

#include <cstdint>
#include <string_view>

#include "judge/problems/problem.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

using formats::Source;

inline constexpr std::string_view problem_help = "zones, climb or laser, or its Baekjoon number";

void declare_problem(Options& options, const judge::Problem*& problem);
void declare_seed(Options& options, std::uint64_t& seed, std::int64_t most);
/// A size is read late, since its range depends on the problem.
int parse_size(const std::string& option, std::string_view text, int least, int most);

}  // namespace gridroute::cli
