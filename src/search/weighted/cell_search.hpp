// Cheapest routes and fields by a search over cells, for any moves, corners, costs and ends. Where
// costs are positive and not too far apart, the queue is a ring of buckets as wide as the cheapest
// step. Without costs, a cell is offered only the steps that `MoveTable::onward` keeps.
// Needs: no headings or bends.  Memory: 8 bytes a cell with buckets and costs, or else 9.
#pragma once

#include "base/queues/bucket_queue.hpp"
#include "base/queues/heap_queue.hpp"
#include "grid/path.hpp"
#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "search/goals.hpp"
#include "search/weighted/cell_labels.hpp"

namespace gridroute {

class CellSearch {
 public:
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
  template <class Tolls, class Queue, bool informed>
  class Spread;

  template <class Tolls>
  void run(Job& job, Tolls tolls);
  template <class Tolls>
  Path walk_back(const Job& job, Tolls tolls);

  CellLabels labels_;
  Goals goals_;
  BucketQueue<Offer> buckets_;
  HeapQueue<Offer> heap_;
};

}  // namespace gridroute
