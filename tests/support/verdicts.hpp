// The comparison with the plain search.
#pragma once

#include <span>
#include <string>

#include <gtest/gtest.h>

#include "gridroute/gridroute.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// All that it takes to ask the question again.
std::string question_in_words(const Grid& grid, std::span<const Cell> starts,
                              std::span<const Cell> goals, const Rule& rule);

/// Whether `route` has the right status, can be re-walked, and is as good as the plain search's.
testing::AssertionResult is_best(const Route& route, const Grid& grid, std::span<const Cell> starts,
                                 std::span<const Cell> goals, const Rule& rule = {});
testing::AssertionResult is_best(const Route& route, const Grid& grid, Cell start, Cell goal,
                                 const Rule& rule = {});

}  // namespace gridroute::test
