// Where routes can lead under any steps and headings, whatever they cost. A flood takes each step
// at most once, and with headings never reverses on the spot. Blocked starts are passed over.
// Needs: no stops and no escape.  Memory: two bytes and a bit a cell.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "grid/ends.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// The cells at which a route from one of `starts` can end. The starts are among them.
BitGrid flooded_cells(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts);

/// Whether a goal is such a cell. It stops at the first.
bool floods_a_goal(const IndexedGrid& grid, const Rule& rule, Ends ends);

/// How hard a step between two neighbours is, such as its grade.
using Hardness = std::function<double(Cell from, Cell to, Direction direction)>;

struct Bottleneck {
  double hardness;
  /// Where the step that is so hard begins; nothing if no step is harder than was taken for
  /// granted.
  std::optional<Cell> cell;
};

/// The least hardness, from `granted` up, that a route needs to be allowed in every step; nothing
/// if there is no route. The flood takes harder steps only once it has run out of others.
std::optional<Bottleneck> bottleneck_of(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                        const Hardness& hardness, Bottleneck granted);

}  // namespace gridroute::search
