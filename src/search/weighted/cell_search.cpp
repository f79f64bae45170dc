#include "search/weighted/cell_search.hpp"

#include <cmath>
#include <cstring>

#include "base/cpu.hpp"
#include "grid/cost_model.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "index/open_blocks.hpp"

namespace gridroute::search {

struct CellSearch::Job {
  const IndexedGrid& grid;
  const Rule& rule;
  std::span<const Cell> starts;
  /// The search ends at this cost. Reaching a goal lowers it.
  double limit = std::numeric_limits<double>::infinity();
  std::optional<Cell> goal{};
  /// Null, or where to note each cell's start.
  std::int32_t* nearest = nullptr;
  /// Whether the labels hold the step that led to each cell.
  bool notes_steps = false;
};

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
        free_(job.grid.free()),
        open_(job.grid.open_blocks()),
        moves_(move_table(job.rule)),
        shape_(job.grid.shape),
        costs_(search.labels_.costs()),
        steps_(search.labels_.steps()) {}

  void run() {
    job_.notes_steps = notes_steps;
    for (std::size_t i = 0; i < job_.starts.size(); ++i) {
      const Cell start = job_.starts[i];
      if (!free_[start]) continue;
      search_.labels_.visit(start);
      const std::int64_t index = shape_.index_of(start);
      if (offer(start, index, 0, CellLabels::no_step) && job_.nearest) {
        job_.nearest[index] = static_cast<std::int32_t>(i);
      }
    }
    const auto visit = [this](Offer offer) { settle(offer); };
    if constexpr (in_buckets) {
      queue_.drain(job_.limit, visit, [this](Offer offer) { expect(offer.cell); });
    } else {
      queue_.drain(job_.limit, visit);
    }
  }

 private:
  static constexpr Surroundings all_free = MoveTable::surroundings - 1;
  static constexpr bool in_buckets = std::is_same_v<Queue, BucketQueue<Offer>>;
  /// Buckets mean that no step is free of charge, so the costs alone show the way back.
  static constexpr bool notes_steps = Model::uniform || !in_buckets;

  /// On a large grid the front outgrows the caches, so what a cell will need is fetched ahead.
  [[gnu::always_inline]] void expect(Cell cell) const {
    if (cell.row == 0 || cell.row == shape_.rows - 1) return;
    const std::int64_t middle = shape_.index_of(cell);
#pragma GCC unroll 3
    for (std::int64_t rows = -1; rows <= 1; ++rows) {
      const std::int64_t index = middle + rows * shape_.cols;
      prefetch(&costs_[index]);
      if constexpr (!Model::uniform) prefetch(&model_.rate.costs[index]);
    }
  }

  /// Whether it is the best offer so far.
  [[gnu::always_inline]] bool offer(Cell cell, std::int64_t index, double cost, int step) {
    if (CellLabels::inverted(cost) <= costs_[index]) return false;
    costs_[index] = CellLabels::inverted(cost);
    if constexpr (notes_steps) steps_[index] = step;
    queue_.push(informed ? cost + heuristic_(search_.goals_.offset_from(cell)) : cost,
                {cell, cost});
    return true;
  }

  [[gnu::always_inline]] void step_from(Offer from, std::int64_t index, int heading) {
    const Offset step = heading_steps[heading];
    const std::int64_t next = index + stride_of(step);
    const double cost = from.cost + model_.step_cost(heading, index, next);
    if (offer(from.cell + step, next, cost, heading) && job_.nearest) {
      job_.nearest[next] = job_.nearest[index];
    }
  }

  [[gnu::always_inline]] void settle(Offer offer) {
    const std::int64_t index = shape_.index_of(offer.cell);
    if (costs_[index] != CellLabels::inverted(offer.cost)) return;
    if (search_.goals_.contains(offer.cell) && offer.cost < job_.limit) {
      job_.limit = offer.cost;
      job_.goal = offer.cell;
    }
    search_.labels_.visit(offer.cell);
    const Surroundings around =
        open_.contain(offer.cell) ? all_free : surroundings_of(free_, offer.cell);
    if constexpr (Model::uniform) {
      const int came = steps_[index];
      for_each_bit(came == CellLabels::no_step ? moves_.legal[around] : moves_.onward[came][around],
                   [&](int heading) { step_from(offer, index, heading); });
    } else {
      const HeadingSet legal = moves_.legal[around];
#pragma GCC unroll 8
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
  const BitGrid& free_;
  const OpenBlocks& open_;
  const MoveTable& moves_;
  Shape shape_;
  CellLabels::Inverted* costs_;
  std::uint8_t* steps_;
};

template <class Model>
void CellSearch::run(Job& job, const Model& model) {
  constexpr double widest_spread = 2048;
  // A full estimate would leave a step towards the goal free of charge, and no width for a bucket.
  constexpr double heuristic_share = 0.75;
  const Costs* const costs = job.grid.costs.get();
  const double least = model.rate.least();
  const double greatest = costs ? costs->greatest() : 1;
  const bool aims = !goals_.empty() && (!costs || costs->mean() < 2 * least);
  const Octile heuristic = octile_in_cells(job.rule.moves).scaled(aims ? least : 0);
  labels_.reset(job.grid.shape);
  if (!std::isnormal(least / widest_spread) || greatest > widest_spread * least) {
    heap_.clear();
    Spread<Model, HeapQueue<Offer>, true>(*this, job, model, heap_, heuristic).run();
  } else if (aims && job.starts.size() == 1) {
    const Octile damped = heuristic.scaled(heuristic_share);
    buckets_.clear(damped(goals_.offset_from(job.starts[0])), least * (1 - heuristic_share),
                   (greatest + least) * diagonal_length);
    Spread<Model, BucketQueue<Offer>, true>(*this, job, model, buckets_, damped).run();
  } else {
    buckets_.clear(0, least, greatest * diagonal_length);
    Spread<Model, BucketQueue<Offer>, false>(*this, job, model, buckets_, heuristic).run();
  }
}

/// Goes straight on wherever that is as cheap.
template <class Model>
Path CellSearch::walk_back(const Job& job, const Model& model) {
  const Shape shape = job.grid.shape;
  const auto cost_at = [&](Cell cell) {
    return CellLabels::cost_of(labels_.costs()[shape.index_of(cell)]);
  };
  const auto leads_back = [&](Cell cell, Heading back) {
    if (!holds(move_table(job.rule).legal[surroundings_of(job.grid.free(), cell)], back))
      return false;
    const Cell before = cell + step_of(back);
    const double cost =
        cost_at(before) +
        model.step_cost(number_of(opposite(back)), shape.index_of(before), shape.index_of(cell));
    return cost_at(before) < cost_at(cell) && cost <= cost_at(cell) * (1 + 1e-14);
  };
  // None at a start.
  const auto way_back = [&](Cell cell) -> std::optional<Heading> {
    if (job.notes_steps) {
      const int step = labels_.steps()[shape.index_of(cell)];
      if (step != CellLabels::no_step) return opposite(all_headings[step]);
    } else {
      for (const Heading back : all_headings) {
        if (leads_back(cell, back)) return back;
      }
    }
    return std::nullopt;
  };
  Path path{*job.goal};
  for (Cell cell = *job.goal; const std::optional<Heading> back = way_back(cell);) {
    do {
      cell = cell + step_of(*back);
    } while (leads_back(cell, *back));
    extend(path, cell);
  }
  std::ranges::reverse(path);
  return path;
}

Path CellSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends) {
  goals_.assign(ends.goals);
  Job job{grid, rule, ends.starts};
  return with_cell_rate(grid, rule.charge, [&](auto rate) {
    const CostModel model{SquareMoves(rule), rate};
    run(job, model);
    return job.goal ? walk_back(job, model) : Path{};
  });
}

Field CellSearch::field(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts,
                        const FieldOptions& options) {
  struct Arrays {
    Buffer<CellLabels::Inverted> costs;
    Buffer<std::int32_t> nearest;
  };
  const auto arrays = std::make_shared<Arrays>();
  if (options.return_nearest) arrays->nearest = Buffer<std::int32_t>(grid.shape.area());
  const double side = grid.cell_side(rule.units);
  Job job{grid, rule, starts, search_limit(options.max_cost / side)};
  job.nearest = arrays->nearest.data();
  CellSearch search;
  with_cell_rate(grid, rule.charge,
                 [&](auto rate) { search.run(job, CostModel{SquareMoves(rule), rate}); });

  arrays->costs = std::move(search.labels_).release();
  const double most = options.max_cost * (1 + cost_tolerance);
  for (std::size_t i = 0; i < arrays->costs.size(); ++i) {
    double cost = CellLabels::cost_of(arrays->costs[i]) * side;
    if (cost > most) cost = std::numeric_limits<double>::infinity();
    // Each label makes way for its cost, so the field takes no second array.
    std::memcpy(&arrays->costs[i], &cost, sizeof cost);
    if (job.nearest && std::isinf(cost)) job.nearest[i] = -1;
  }
  const std::span costs(reinterpret_cast<double*>(arrays->costs.data()), arrays->costs.size());
  return {grid.shape, costs, arrays->nearest.span(), arrays};
}

}  // namespace gridroute::search
