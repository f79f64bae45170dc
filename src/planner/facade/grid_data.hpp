// What stands behind a public `Grid`.
#pragma once

#include <atomic>
#include <memory>

#include "base/pool.hpp"
#include "gridroute/grid.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::planner {

struct Searches;

Grid make_grid(GridModel model);
/// A grid whose free cells are those set in `floor`.
Grid make_grid(BitGrid floor);

}  // namespace gridroute::planner

namespace gridroute {

struct Grid::Data : index::IndexedGrid {
  Data(grid::GridModel model, std::shared_ptr<base::Pool<planner::Searches>> shared_searches)
      : IndexedGrid(std::move(model)), searches(std::move(shared_searches)) {}

  /// Whether `Grid::prepare` has asked for the corner index of these moves.
  std::atomic<bool>& prepared(Moves moves) const {
    return moves == Moves::four ? four_prepared_ : eight_prepared_;
  }

  /// Scratch memory, which a grid shares with those that derive from it.
  std::shared_ptr<base::Pool<planner::Searches>> searches;

 private:
  mutable std::atomic<bool> four_prepared_ = false;
  mutable std::atomic<bool> eight_prepared_ = false;
};

}  // namespace gridroute
