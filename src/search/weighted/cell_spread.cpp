// How `CellSearch` labels the cells if steps are plain.
#include <type_traits>

#include "base/compiler.hpp"
#include "grid/goal_boxes.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "index/open_blocks.hpp"
#include "search/weighted/cell_job.hpp"

namespace gridroute::search {

/// The search proper. If `informed`, it is A* with the estimates of `heuristic`.
template <class Model, class Queue, bool informed>
class CellSearch::Spread {
 public:
  Spread(CellSearch& search, Job& job, const Model& model, Queue& queue, Octile heuristic)
      : search_(search),
        job_(job),
        model_(model),
        queue_(queue),
        heuristic_(heuristic),
        boxes_(job.ends.goals.empty() ? job.ends.starts : job.ends.goals),
        notes_steps_(job.notes_steps),
        free_(job.grid.free()),
        open_(job.grid.open_blocks()),
        moves_(move_table(job.rule)),
        shape_(job.grid.shape),
        costs_(search.labels_.costs()),
        steps_(search.labels_.steps()) {}

  void run() {
    for (std::size_t i = 0; i < job_.ends.starts.size(); ++i) {
      const Cell start = job_.ends.starts[i];
      job_.effort.spend(work_of_a_cell);
      if (!free_[start]) continue;
      search_.labels_.visit(start);
      offer(start, shape_.index_of(start), job_.ends.start_cost(i), CellLabels::no_step);
    }
    if constexpr (in_buckets) {
      queue_.drain(
          job_.limit, [this](Offer offer) { settle(offer); },
          [this](Offer offer) { expect(offer.cell); },
          [this](std::size_t offers) {
            if (job_.headway) job_.headway->add(static_cast<std::int64_t>(offers));
            return job_.effort.spend(work_of_a_cell * static_cast<Work>(offers));
          });
    } else {
      queue_.drain(job_.limit, [this](Offer offer) {
        settle(offer);
        if (job_.headway) job_.headway->add(1);
        if (!job_.effort.spend(4 * work_of_a_cell)) job_.limit = 0;
      });
    }
  }

 private:
  static constexpr Surroundings all_free = MoveTable::surroundings - 1;
  static constexpr bool in_buckets = std::is_same_v<Queue, BucketQueue<Offer>>;

  /// On a large grid the front outgrows the caches, so what a cell will need is fetched ahead.
  [[GRIDROUTE_INLINE]] void expect(Cell cell) const {
    if (cell.row == 0 || cell.row == shape_.rows - 1) return;
    const std::int64_t middle = shape_.index_of(cell);
    GRIDROUTE_UNROLL(3)
    for (std::int64_t rows = -1; rows <= 1; ++rows) {
      const std::int64_t index = middle + rows * shape_.cols;
      prefetch(&costs_[index]);
      if constexpr (!Model::uniform) prefetch(&model_.rate.costs[index]);
    }
  }

  [[GRIDROUTE_INLINE]] void offer(Cell cell, std::int64_t index, double cost, int step) {
    if (CellLabels::inverted(cost) <= costs_[index]) return;
    costs_[index] = CellLabels::inverted(cost);
    if (Model::uniform || notes_steps_) steps_[index] = step;
    queue_.push(informed ? cost + boxes_.least(cell, heuristic_) : cost, {cell, cost});
  }

  [[GRIDROUTE_INLINE]] void step_from(Offer from, std::int64_t index, int heading) {
    const Offset step = heading_steps[heading];
    const std::int64_t next = index + stride_of(step);
    offer(from.cell + step, next, from.cost + model_.step_cost(heading, index, next), heading);
  }

  [[GRIDROUTE_INLINE]] void settle(Offer offer) {
    const std::int64_t index = shape_.index_of(offer.cell);
    if (costs_[index] != CellLabels::inverted(offer.cost)) return;
    if (const auto goal = search_.goals_.place_of(offer.cell))
      search_.arrive(job_, *goal, offer.cost);
    search_.labels_.visit(offer.cell);
    const Surroundings around =
        open_.contain(offer.cell) ? all_free : surroundings_of(free_, offer.cell);
    if constexpr (Model::uniform) {
      const int came = steps_[index];
      for_each_bit(came == CellLabels::no_step ? moves_.legal[around] : moves_.onward[came][around],
                   [&](int heading) { step_from(offer, index, heading); });
    } else {
      const HeadingSet legal = moves_.legal[around];
      GRIDROUTE_UNROLL(8)
      for (int heading = 0; heading < 8; ++heading) {
        if ((legal >> heading & 1) != 0) step_from(offer, index, heading);
      }
    }
  }

  std::int64_t stride_of(Offset step) const { return shape_.index_of({step.rows, step.cols}); }

  CellSearch& search_;
  Job& job_;
  Model model_;
  Queue& queue_;
  Octile heuristic_;
  GoalBoxes boxes_;
  bool notes_steps_;
  const BitGrid& free_;
  const OpenBlocks& open_;
  const MoveTable& moves_;
  Shape shape_;
  CellLabels::Inverted* costs_;
  std::uint8_t* steps_;
};

template <class Model>
void CellSearch::spread(Job& job, const Model& model) {
  const double least = model.rate.least();
  const double greatest = job.grid.costs ? job.grid.costs->greatest() : 1;
  const Octile heuristic = octile_in_cells(job.rule).scaled(least * heuristic_share);
  const Order order = prepare_queue(job, least, 2 * greatest);
  job.notes_steps =
      job.notes_steps || Model::uniform || order == Order::heap || greatest > widest_spread * least;
  if (order == Order::heap) {
    Spread<Model, decltype(heap_), false>(*this, job, model, heap_, heuristic).run();
  } else if (order == Order::aimed_buckets) {
    Spread<Model, BucketQueue<Offer>, true>(*this, job, model, buckets_, heuristic).run();
  } else {
    Spread<Model, BucketQueue<Offer>, false>(*this, job, model, buckets_, heuristic).run();
  }
}

void CellSearch::spread_plainly(Job& job) {
  with_plain_model(
      job.grid, job.rule, [this, &job](const auto& model) { this->spread(job, model); },
      job.travel);
}

}  // namespace gridroute::search
