// Shortest route where steps cost only their length, but need not lead back or lie on squares:
// among one-way cells, on hexagons, or with knight's steps. It is A* with the full estimate. Its
// queue is a ring of narrow buckets, each of which gives the newest first, so that it runs straight
// across open ground; a cell that a bucket gives too early is simply settled again. Memory: that of
// `CellLabels`.
#pragma once

#include <array>
#include <optional>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "grid/any_model.hpp"
#include "grid/course.hpp"
#include "index/indexed_grid.hpp"
#include "search/needs.hpp"
#include "search/weighted/cell_labels.hpp"

namespace gridroute::search {

class EvenSearch {
 public:
  static constexpr Needs supports = bitmap_needs + square_move_needs +
                                    Needs{Need::sixteen_moves, Need::hex_moves, Need::exits,
                                          Need::slope_limits, Need::least_cost};

  /// For one start and one goal. Gives nothing if the effort runs out.
  std::optional<Course> find(CellLabels& labels, const IndexedGrid& grid, const Rule& rule,
                             Ends ends, Effort& effort);

 private:
  /// A step raises an estimate by at most twice its length.
  static constexpr int buckets_a_cell = 8;
  static constexpr int buckets = 64;

  struct Offer {
    Cell cell;
    double cost;
  };
  template <class Rest>
  class Run;

  std::array<List<Offer>, buckets> ring_;
};

}  // namespace gridroute::search
