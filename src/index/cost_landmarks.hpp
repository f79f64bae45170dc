// The costs of routes from and to a few far-flung cells, for each cell on the border of a block. By
// the triangle inequality they bound the cost between any two (Goldberg and Harrelson, 2005).
// Memory: 18 bytes a cell.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <set>

#include "base/buffer.hpp"
#include "grid/blocks.hpp"
#include "grid/rates.hpp"

namespace gridroute::index {

class IndexedGrid;

class CostLandmarks {
 public:
  static constexpr bool patchable = true;
  static constexpr int count = 32;
  /// A potential that is cut off here, either way, is still one.
  static constexpr double greatest = 1e30;

  /// For each landmark and each cell of a border, a *potential*: no route raises it by more than
  /// the route costs, rounding apart. It is the cost from the landmark, or that to it with a minus;
  /// or no number, where no route leads. A potential stays one while costs only rise.
  using Potentials = std::array<std::array<float, Blocks::side>, count>;

  /// Potentials count in this `unit` of cost.
  CostLandmarks(Blocks blocks, double unit)
      : blocks_(blocks), unit_(unit), potentials_(blocks.edge_count()) {}

  CostLandmarks clone() const {
    CostLandmarks copy(blocks_, unit_);
    std::ranges::copy(potentials_.span(), copy.potentials_.data());
    copy.wear = wear;
    return copy;
  }
  void patch(const IndexedGrid& /*grid*/, Window changed) {
    blocks_.touching(changed).for_each_cell([this](Cell block) { wear.changed.insert(block); });
  }

  std::size_t bytes() const { return bytes_of(potentials_); }
  double unit() const { return unit_; }

  /// Whether a landmark's costs are those from it, or those to it.
  static Travel travel_of(int landmark) {
    return landmark % 2 == 0 ? Travel::forwards : Travel::backwards;
  }
  /// The potential for such a cost, which is about to be stored.
  float record(int landmark, double cost) {
    if (cost == HUGE_VAL) return std::numeric_limits<float>::quiet_NaN();
    const double units = std::min(cost / unit_, greatest);
    wear.highest = std::max(wear.highest, units);
    return static_cast<float>(travel_of(landmark) == Travel::forwards ? units : -units);
  }
  double cost_of(float potential) const {
    return std::isnan(potential) ? HUGE_VAL : std::abs(potential) * unit_;
  }

  /// Once they have been mended, crossing a block may raise a potential by so many units too much.
  double tolerance() const { return wear.blocks_mended > 0 ? rounding() : 0; }
  double rounding() const { return 2 * std::numeric_limits<float>::epsilon() * wear.highest; }

  Potentials& along(Cell block, Border border) {
    return potentials_[blocks_.edge_of(block, border)];
  }
  const Potentials& along(Cell block, Border border) const {
    return potentials_[blocks_.edge_of(block, border)];
  }

  /// What mending them goes by.
  struct Wear {
    /// The blocks that have changed since they were surveyed or mended.
    std::set<Cell> changed;
    std::int64_t blocks_mended = 0;
    /// Of all potentials, without their signs.
    double highest = 0;
  };
  Wear wear;

 private:
  Blocks blocks_;
  double unit_;
  Buffer<Potentials> potentials_;
};

}  // namespace gridroute::index
