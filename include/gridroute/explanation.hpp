#pragma once

#include <cstddef>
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
};

}  // namespace gridroute
