// The grid as one wire sees it, with no other in its way.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridroute/wires.hpp"
#include "index/indexed_grid.hpp"
#include "wires/lanes.hpp"

namespace gridroute::wires {

/// The straight way from a port to its gate, which is the first cell past the port and the margin.
struct Stub {
  Cell port;
  Cell gate;

  Offset step() const { return step_towards(port, gate); }
  Lane gate_lane() const { return {gate, way_of(step())}; }
};

/// The ways out of a net's start, and out of its goal against the wire's direction.
struct Stubs {
  std::vector<Stub> leaving;
  std::vector<Stub> arriving;
};

/// Costs are in cells.
class Ground {
 public:
  /// `grid` must outlive this.
  Ground(const IndexedGrid& grid, int margin);

  Shape shape() const { return free_.shape(); }
  /// The cells that are neither blocked nor in the margin.
  const BitGrid& open() const { return outside_margin_ ? *outside_margin_ : free_; }
  /// By `Shape::index_of`.
  double cost(std::int64_t cell) const { return costs_ ? costs_[cell] : 1; }
  double least_cost() const { return least_cost_; }
  /// The least cost above 0, for scale.
  double unit() const { return unit_; }
  /// That of the steps alone.
  double cost_of(const Path& path) const;

  /// None if a port is blocked, or both are one cell.
  Stubs stubs_of(const Net& net) const;
  /// Whether `path`, which may be any list of cells, is a wire for `net`.
  bool allows(const Net& net, const Path& path) const;
  /// The wires of a net whose ports are so close that its stubs may meet without a gate.
  std::vector<Path> short_cuts(const Net& net) const;

 private:
  std::optional<Stub> stub_from(Cell port, Offset step, Cell other_port) const;
  bool keeps_margin(const Path& path, std::span<const Cell> cells) const;

  const BitGrid& free_;
  int margin_;
  std::optional<BitGrid> outside_margin_;
  ValueView costs_;
  double least_cost_ = 1;
  double unit_ = 1;
};

}  // namespace gridroute::wires
