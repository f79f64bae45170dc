// What lies near a change. Nearness reaches across joined edges, which a `period` gives.
#pragma once

#include <span>
#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// A few windows that hold all of `cells`, and little else that lies farther than `reach` from
/// them.
std::vector<Window> windows_round(std::vector<Cell> cells, int reach);

/// Windows of the cells that lie at most `reach` rows and columns from any of `windows`.
std::vector<Window> windows_near(std::span<const Window> windows, Shape reach, Shape shape,
                                 Shape period);

/// A part of a bitmap, laid out flat.
struct Vicinity {
  /// All that lies within `reach` of `window`.
  Vicinity(const BitGrid& whole, Window window, Shape reach, Shape period);

  /// Where its cell 0,0 lies on the whole, or past a joined edge of that. `BitGrid::paste` takes
  /// it.
  Cell corner;
  BitGrid cells;

 private:
  Vicinity(const BitGrid& whole, Window part, Shape period);
};

}  // namespace gridroute::grid
