// Cheapest routes and fields by a search over cells, for any moves, corners, costs and ends. Where
// costs are positive and not too far apart, the queue is a ring of buckets as wide as the cheapest
// step. Without costs, a cell is offered only the steps that `MoveTable::onward` keeps.
// Memory: 8 bytes a cell with buckets and costs, or else 9.
#pragma once

#include "base/queues/bucket_queue.hpp"
#include "base/queues/heap_queue.hpp"
#include "grid/path.hpp"
#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "search/needs.hpp"
#include "search/weighted/cell_labels.hpp"
#include "search/weighted/goals.hpp"

namespace gridroute::search {

class CellSearch {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::costs,          Need::four_moves, Need::eight_moves,
                           Need::corner_cutting, Need::least_cost, Need::several_ends,
                           Need::nearest_start};

  Path find(const IndexedGrid& grid, const Rule& rule, Ends ends);

  /// Blocked starts are passed over.
  static Field field(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts,
                     const FieldOptions& options);

 private:
  struct Offer {
    Cell cell;
    double cost;
  };
  struct Job;
  template <class Model, class Queue, bool informed>
  class Spread;

  template <class Model>
  void run(Job& job, const Model& model);
  template <class Model>
  Path walk_back(const Job& job, const Model& model);

  CellLabels labels_;
  Goals goals_;
  BucketQueue<Offer> buckets_;
  HeapQueue<Offer> heap_;
};

}  // namespace gridroute::search
