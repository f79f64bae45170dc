#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/route.hpp"

namespace gridroute {

/// Why a question has no route.
struct Explanation {
  /// The status that `Grid::path` gives for the same question.
  Status status = Status::found;
  /// The reason, as one sentence for people.
  std::string message{};
  /// The zones that are the cause, counted from 0 in the order given.
  std::vector<std::size_t> blocking_zones{};
  /// If there would be a route without the clearance: the least clearance that closes the way or
  /// covers an end, in the rule's units, and a cell where it does.
  std::optional<double> closing_clearance{};
  std::optional<Cell> pinch{};
  /// For a blocked end, the nearest free cell.
  std::optional<Cell> nearest_free{};
};

}  // namespace gridroute
