// The truth that every fast search is tested against: Dijkstra's algorithm over cell and heading,
// with a binary heap and no tricks. It obeys every rule.
// Needs: a bitmap.  Memory: 16 bytes for each cell and heading, once for each number of stops made
// and each length escaped.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridroute/grid.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// What a rule minimizes, for the best route.
struct Optimum {
  double cost = 0;
  std::int64_t bends = 0;
  double escaped = 0;
};

/// Whether the end of a route may escape. That of a partial route may not.
enum class Tail : std::uint8_t { allowed, forbidden };

/// Nothing if there is no route. Blocked ends are passed over. Under `Minimize::cost` only the cost
/// is the least, and under `Minimize::bends` only the bends.
std::optional<Optimum> plain_dijkstra(const Grid& grid, std::span<const Cell> starts,
                                      std::span<const Cell> goals, const Rule& rule,
                                      Tail tail = Tail::allowed);

/// The free cells at which a partial route can end, in row order.
std::vector<Cell> plain_reach(const Grid& grid, std::span<const Cell> starts, const Rule& rule);

/// The least cost of every cell, row by row; infinity where no route leads.
std::vector<double> plain_field(const Grid& grid, std::span<const Cell> starts, const Rule& rule);

}  // namespace gridroute::test
