// Adds any of the rules about moves and ends to a question, by choices that a test draws at random
// and the fuzzer reads from its input.
#pragma once

#include <functional>

#include "gridroute/gridroute.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// Gives a number below `count`. Zeros add nothing.
using Choose = std::function<int(int count)>;

struct Setting {
  Grid grid;
  Rule rule;
};

/// Moves, joined edges, links, exits, a body and slopes: each once in so many times.
void add_step_rules(Setting& setting, const Choose& choose, int once_in);

/// Stops, a heading to begin with, choices of headings, a greatest cost, a partial route and an
/// escape, likewise.
void add_end_rules(Setting& setting, const Choose& choose, int once_in);

}  // namespace gridroute::test
