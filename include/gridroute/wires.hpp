// The question and the answer of `Grid::wires`, which routes a whole diagram at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/cell.hpp"
#include "gridroute/route.hpp"
#include "gridroute/rule.hpp"

namespace gridroute {

/// The largest spacing, and the largest margin.
inline constexpr int max_wire_gap = 1000;

/// Two ports to join. A port is a free cell, most often one beside a box.
struct Net {
  Cell start{};
  Cell goal{};
  /// The directions that the first step may have, and the last; empty for any.
  Headings leave{};
  Headings arrive{};
  std::string name{};

  friend bool operator==(const Net&, const Net&) = default;
};

/// What wires pay for, and how they keep apart. They take four moves, and two of them share a cell
/// only where both go straight through it at right angles.
struct WireRule {
  /// Added to a wire's cost for each bend.
  double bend_cost = 0;
  /// What a crossing is worth avoiding. It is no part of any cost in the result.
  double crossing_cost = 0;
  /// The free cells between parallel legs of two wires, wherever those lie side by side.
  int spacing = 0;
  /// The free cells between a wire and any blocked cell, diagonally too. A wire may cross the
  /// margin only in a straight stub of up to so many cells at each port.
  int margin = 0;
  /// Whether wires may share no cell at all.
  bool no_crossings = false;
  /// The units of costs and lengths. The spacing and the margin are always in cells.
  Units units = Units::cells;

  friend bool operator==(const WireRule&, const WireRule&) = default;
};

/// What became of a net.
struct Wire {
  Net net{};
  /// Its status is the wire's.
  Route route{};
  /// The cost of the net if it were the only one; infinite if it had no route even then.
  double lower_bound = std::numeric_limits<double>::infinity();
  /// Without a route: the reason, as one sentence for people.
  std::string message{};
  /// If other wires are the reason: some whose removal would let it through, by their places among
  /// the nets, and a cell that it needs of the first of them.
  std::vector<std::size_t> rivals{};
  std::optional<Cell> contested{};

  friend bool operator==(const Wire&, const Wire&) = default;
};

/// The wires of a diagram. They never overlap, even if the call was ended early. They need not be
/// the best, but no wiring of the same nets costs less than `lower_bound`.
struct Wiring {
  /// `found` if every net has a wire, `partial` if some have and `no_route` if none has; or else
  /// `timed_out` or `stopped`.
  Status status = Status::found;
  /// One for each net, in order.
  std::vector<Wire> wires{};
  /// The cells that two wires share.
  std::int64_t crossings = 0;
  /// Both are sums over the wires that have a route.
  double cost = 0;
  double lower_bound = 0;

  /// Whether the status is `found`.
  explicit operator bool() const { return status == Status::found; }

  friend bool operator==(const Wiring&, const Wiring&) = default;
};

}  // namespace gridroute
