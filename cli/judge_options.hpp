// What the judge's commands share.
#pragma once

#include <cstdint>
#include <memory>

#include "command.hpp"
#include "console.hpp"
#include "judge/problem.hpp"

namespace gridroute::cli {

void declare_problem(Options& options, const judge::Problem*& problem);
void declare_seed(Options& options, std::uint64_t& seed, std::int64_t most);

/// The input and its best route, drawn to suit `stream`.
std::string drawing_for(Stream stream, const judge::Problem& problem, const Source& input);

std::unique_ptr<Command> make_stress_command();

}  // namespace gridroute::cli
