#pragma once

#include <utility>
#include <variant>

#include "gridroute/live_grid.hpp"
#include "objects.hpp"

struct gr_grid {};

namespace gridroute::c {

struct GridObject final : Viewed<gr_grid> {
  explicit GridObject(std::variant<Grid, LiveGrid> given) : grid(std::move(given)) {}

  std::variant<Grid, LiveGrid> grid;
};

/// A live one as it is now.
Grid grid_of(const gr_grid* handle);
/// Null for one that is not live.
LiveGrid* live_grid_of(const gr_grid* handle);

}  // namespace gridroute::c
