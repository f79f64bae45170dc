#pragma once

#include <optional>

#include "gridroute/cell.hpp"

namespace gridroute {

/// One question of a batch.
struct Query {
  Cell start{};
  Cell goal{};
  /// If given, these stand in for the rule's.
  std::optional<Heading> leave{};
  std::optional<Heading> arrive{};
};

}  // namespace gridroute
