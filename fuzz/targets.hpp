// What the fuzzers run. A target takes any bytes, and aborts if it finds a fault.
#pragma once

#include <span>
#include <string_view>

#include "support/layers.hpp"

namespace gridroute::fuzz {

using namespace test;

struct Target {
  /// Also the folder of its seeds, under fuzz/seeds.
  std::string_view name;
  void (*run)(std::string_view bytes);
};

std::span<const Target> targets();

/// Prints `fault` and aborts, unless `holds`.
void require(bool holds, std::string_view fault);

/// Makes a grid and a question of the bytes, and compares the answer with the plain Dijkstra's.
void compare_searches(std::string_view bytes);
/// The same for a live grid, between edits.
void compare_after_edits(std::string_view bytes);
void talk_to_live_command(std::string_view bytes);

}  // namespace gridroute::fuzz
