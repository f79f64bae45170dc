#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/live_grid.hpp"
#include "objects.hpp"

namespace gridroute::c {

struct ExplanationObject final : Viewed<gr_explanation> {
  /// `live` is the grid that was asked, if that is live.
  explicit ExplanationObject(Explanation found, const LiveGrid* live = nullptr);

  const Explanation why;
  const std::string limit;
  std::vector<std::int64_t> zones;
};

/// Nothing for null.
inline std::optional<Explanation> explanation_of(const gr_explanation* view) {
  if (view == nullptr) return std::nullopt;
  return object_behind<ExplanationObject>(view, "the explanation").why;
}

}  // namespace gridroute::c
