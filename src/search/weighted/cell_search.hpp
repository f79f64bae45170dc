// Cheapest routes and fields by a search over cells, for any steps, costs and ends. Unless
// a cell is free of charge, the queue is a ring of buckets as wide as the cheapest step. On plain
// ground without costs, a cell is offered only the steps that `MoveTable::onward` keeps.
// Memory: 8 bytes a cell if steps are plain and costs are positive and not far apart, or else 9.
#pragma once

#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "base/queues/bucket_queue.hpp"
#include "base/queues/heap_queue.hpp"
#include "grid/any_model.hpp"
#include "grid/course.hpp"
#include "grid/rates.hpp"
#include "index/indexed_grid.hpp"
#include "search/fields/step_tree.hpp"
#include "search/goals.hpp"
#include "search/needs.hpp"
#include "search/weighted/cell_labels.hpp"

namespace gridroute::search {

class CellSearch {
 public:
  static constexpr Needs supports =
      bitmap_needs + any_ends + square_move_needs + any_step_needs +
      Needs{Need::costs, Need::least_cost, Need::end_costs, Need::hidden_steps};
  static constexpr Work work_of_a_cell = 20;

  /// It spreads from the side with fewer ends. Gives nothing if the effort runs out.
  std::optional<Course> find(const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort);

  /// The route from `hub` to each of `others`; or if it travels backwards, from each to `hub`.
  std::vector<Course> find_tree(const IndexedGrid& grid, const Rule& rule, Cell hub,
                                std::span<const Cell> others, Travel travel);

  /// Labels each cell of any route whose cost ties with the least, which it gives; that is infinite
  /// if there is no route. Gives nothing if the effort runs out.
  std::optional<double> label_ties(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                   Effort& effort);
  const CellLabels& labels() const { return labels_; }
  /// For another search to use in between.
  CellLabels& lend_labels() { return labels_; }

  static StepTree field(const IndexedGrid& grid, const Rule& rule, const FieldJob& wanted);

 private:
  struct Offer {
    Cell cell;
    double cost;
  };
  struct Job;
  template <class Model, class Queue, bool informed>
  class Spread;
  class BatchSpread;
  enum class Order : std::uint8_t { heap, buckets, aimed_buckets };

  /// With costs that are farther apart, rounding might swallow a step.
  static constexpr double widest_spread = 2048;
  /// A full estimate would leave a step towards the goal free of charge, and no width for a bucket.
  static constexpr double heuristic_share = 0.75;

  void run(Job& job);
  /// `least` is the least rate. A step that is dearer than `dearest_step` is allowed, but slower.
  Order prepare_queue(const Job& job, double least, double dearest_step);
  void spread_plainly(Job& job);
  template <class Model>
  void spread(Job& job, const Model& model);
  void spread_in_batches(Job& job);
  void arrive(Job& job, std::size_t goal, double cost);
  Course course_to(const Job& job, Cell goal) const;
  template <class Model>
  Course walk_back(const Job& job, const Model& model, Cell goal) const;
  Course walk_back(const Job& job, const AnyModel& model, Cell goal) const;

  CellLabels labels_;
  Goals goals_;
  BucketQueue<Offer> buckets_;
  HeapQueue<Offer, double, Ties::oldest_first> heap_;
};

}  // namespace gridroute::search
