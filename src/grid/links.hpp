#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/rates.hpp"
#include "gridroute/passage.hpp"

namespace gridroute::grid {

/// A grid's links, for asking of every cell which of them leave it.
class Links {
 public:
  /// One way through a link.
  struct Way {
    Cell from;
    Cell to;
    double cost;

    friend auto operator<=>(const Way&, const Way&) = default;
  };

  /// Throws `InputError`, naming the link, if it leaves the grid or has a bad cost.
  Links(Shape shape, std::vector<Link> links);

  std::span<const Link> given() const { return given_; }
  /// In order, and only the cheapest of those that join the same two cells. For travel backwards,
  /// each is turned round.
  std::span<const Way> ways(Travel travel) const { return ways_[static_cast<int>(travel)]; }
  std::span<const Way> ways_from(Cell cell, Travel travel) const {
    return ends_[cell] ? look_up(cell, travel) : std::span<const Way>{};
  }
  bool join(Cell from, Cell to) const {
    return std::ranges::count(ways_from(from, Travel::forwards), to, &Way::to) > 0;
  }
  /// For two cells that they `join`.
  double cost_between(Cell from, Cell to) const;

 private:
  std::span<const Way> look_up(Cell cell, Travel travel) const;

  std::vector<Link> given_;
  std::array<std::vector<Way>, 2> ways_;
  BitGrid ends_;
};

/// Rejects a link that leaves the grid, or has a bad cost.
void check_link(Shape shape, const Link& link);

}  // namespace gridroute::grid
