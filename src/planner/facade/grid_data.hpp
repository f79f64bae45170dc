// What stands behind a public `Grid`.
#pragma once

#include <array>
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

  /// Whether `Grid::prepare` has asked for the indexes of such steps.
  std::atomic<bool>& prepared(const Rule& rule) const {
    return rule.moves == Moves::any ? prepared_for_lines_ : prepared_.at(kind_of_steps(rule));
  }

  /// The indexes for lines cannot follow an edit, and take far longer than a question without them.
  /// So an edit ends their preparation, and a copy that is made for one begins without it.
  void unprepare_lines() { prepared_for_lines_ = false; }
  void prepare_like(const Data& other) {
    for (int kind = 0; kind < kinds_of_steps; ++kind)
      prepared_.at(kind) = other.prepared_.at(kind).load();
  }

  /// Whether it comes from an edit of a live grid, whose indexes catch up with the edits.
  bool is_live = false;
  /// Whether a live grid has begun as this one.
  mutable std::atomic<bool> expects_edits = false;
  /// Scratch memory, which a grid shares with those that derive from it.
  std::shared_ptr<base::Pool<planner::Searches>> searches;

 private:
  mutable std::array<std::atomic<bool>, kinds_of_steps> prepared_{};
  mutable std::atomic<bool> prepared_for_lines_ = false;
};

}  // namespace gridroute
