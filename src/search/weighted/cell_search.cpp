#include "search/weighted/cell_search.hpp"

#include <cmath>
#include <cstring>

#include "base/cpu.hpp"
#include "grid/cost_model.hpp"
#include "grid/goal_boxes.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "index/open_blocks.hpp"

namespace gridroute::search {

struct CellSearch::Job {
  const IndexedGrid& grid;
  const Rule& rule;
  /// A field has no goals.
  Ends ends;
  Effort& effort;
  Travel travel = Travel::forwards;
  /// The search ends at this cost. Reaching the last goal that it awaits lowers it.
  double limit = std::numeric_limits<double>::infinity();
  bool awaits_each_goal = false;
  /// By how much of the best cost the search goes on past it.
  double overrun = 0;
  /// Null, or where to note each cell's start.
  std::int32_t* nearest = nullptr;

  std::size_t goals_reached = 0;
  std::optional<Cell> best_goal{};
  double best_cost = std::numeric_limits<double>::infinity();
  /// Whether the labels hold the step that led to each cell. Otherwise the costs show the way back.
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
      const std::int64_t index = shape_.index_of(start);
      if (offer(start, index, job_.ends.start_cost(i), CellLabels::no_step) && job_.nearest) {
        job_.nearest[index] = static_cast<std::int32_t>(i);
      }
    }
    if constexpr (in_buckets) {
      queue_.drain(
          job_.limit, [this](Offer offer) { settle(offer); },
          [this](Offer offer) { expect(offer.cell); },
          [this](std::size_t offers) {
            return job_.effort.spend(work_of_a_cell * static_cast<Work>(offers));
          });
    } else {
      queue_.drain(job_.limit, [this](Offer offer) {
        settle(offer);
        if (!job_.effort.spend(4 * work_of_a_cell)) job_.limit = 0;
      });
    }
  }

 private:
  static constexpr Surroundings all_free = MoveTable::surroundings - 1;
  static constexpr bool in_buckets = std::is_same_v<Queue, BucketQueue<Offer>>;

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
    if (Model::uniform || notes_steps_) steps_[index] = step;
    queue_.push(informed ? cost + boxes_.least(cell, heuristic_) : cost, {cell, cost});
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

  [[gnu::noinline]] void arrive(std::size_t goal, double cost) {
    cost += job_.ends.goal_cost(goal);
    if (job_.awaits_each_goal) {
      // Rounding may settle a goal twice, so the count alone is no proof.
      if (++job_.goals_reached < search_.goals_.size()) return;
      job_.limit = 0;
      for (const Cell cell : job_.ends.goals) {
        job_.limit = std::max(job_.limit, search_.labels_.cost_at(cell));
      }
    } else if (cost < job_.best_cost) {
      job_.best_cost = cost;
      job_.best_goal = job_.ends.goals[goal];
      job_.limit = job_.overrun > 0 ? std::nextafter(cost * (1 + job_.overrun), HUGE_VAL) : cost;
    }
  }

  [[gnu::always_inline]] void settle(Offer offer) {
    const std::int64_t index = shape_.index_of(offer.cell);
    if (costs_[index] != CellLabels::inverted(offer.cost)) return;
    if (const auto goal = search_.goals_.place_of(offer.cell)) arrive(*goal, offer.cost);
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
void CellSearch::run(Job& job, const Model& model) {
  // With costs that are farther apart, rounding might swallow a step.
  constexpr double widest_spread = 2048;
  // A full estimate would leave a step towards the goal free of charge, and no width for a bucket.
  constexpr double heuristic_share = 0.75;
  const Costs* const costs = job.grid.costs.get();
  const double least = model.rate.least();
  const double greatest = costs ? costs->greatest() : 1;
  const bool aims = !job.ends.goals.empty() && (!costs || costs->mean() < 2 * least);
  const Octile heuristic = octile_in_cells(job.rule.moves).scaled(aims ? least : 0);
  const bool has_buckets = std::isnormal(least / widest_spread);
  job.notes_steps = Model::uniform || !has_buckets || greatest > widest_spread * least;
  if (!has_buckets) {
    heap_.clear();
    Spread<Model, decltype(heap_), false>(*this, job, model, heap_, heuristic).run();
  } else if (aims) {
    const Octile damped = heuristic.scaled(heuristic_share);
    buckets_.clear(0, least * (1 - heuristic_share), (greatest + least) * diagonal_length);
    Spread<Model, BucketQueue<Offer>, true>(*this, job, model, buckets_, damped).run();
  } else {
    buckets_.clear(0, least, greatest * diagonal_length);
    Spread<Model, BucketQueue<Offer>, false>(*this, job, model, buckets_, heuristic).run();
  }
}

void CellSearch::run(Job& job) {
  labels_.reset(job.grid.shape);
  goals_.assign(job.ends.goals);
  with_cell_rate(job.grid, job.rule.charge, job.travel,
                 [&](auto rate) { run(job, CostModel{SquareMoves(job.rule), rate}); });
}

/// Goes straight on wherever that is as cheap.
template <class Model>
Path CellSearch::walk_back(const Job& job, const Model& model, Cell goal) const {
  const Shape shape = job.grid.shape;
  const auto cost_at = [&](Cell cell) { return labels_.cost_at(cell); };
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
      const int step = labels_.step_into(cell);
      if (step != CellLabels::no_step) return opposite(all_headings[step]);
    } else {
      for (const Heading back : all_headings) {
        if (leads_back(cell, back)) return back;
      }
    }
    return std::nullopt;
  };
  Path path{goal};
  Effort effort;
  for (Cell cell = goal; const std::optional<Heading> back = way_back(cell);) {
    do {
      effort.spend(work_of_a_cell);
      cell = cell + step_of(*back);
    } while (leads_back(cell, *back));
    extend(path, cell);
  }
  return path;
}

/// In the order in which the route takes its cells, whichever way the search has travelled.
Path CellSearch::path_to(const Job& job, Cell goal) const {
  if (std::isinf(labels_.cost_at(goal))) return {};
  Path back = with_cell_rate(job.grid, job.rule.charge, job.travel, [&](auto rate) {
    return walk_back(job, CostModel{SquareMoves(job.rule), rate}, goal);
  });
  return job.travel == Travel::forwards ? reversed(std::move(back)) : back;
}

std::optional<Path> CellSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                     Effort& effort) {
  // Starts that lie so close together spread as one.
  constexpr int close = 16;
  const auto [rows, cols] = Window::around(ends.starts).shape();
  const bool forwards = ends.starts.size() <= ends.goals.size() || std::max(rows, cols) <= close;
  Job job = forwards ? Job{grid, rule, ends, effort}
                     : Job{grid, rule, ends.swapped(), effort, Travel::backwards};
  run(job);
  if (effort.exhausted()) return std::nullopt;
  return job.best_goal ? path_to(job, *job.best_goal) : Path{};
}

std::vector<Path> CellSearch::find_tree(const IndexedGrid& grid, const Rule& rule, Cell hub,
                                        std::span<const Cell> others, Travel travel) {
  Effort effort;
  Job job{grid, rule, {{&hub, 1}, others}, effort, travel};
  job.awaits_each_goal = true;
  run(job);
  std::vector<Path> paths;
  paths.reserve(others.size());
  for (const Cell other : others) {
    check_deadline();
    paths.push_back(path_to(job, other));
  }
  return paths;
}

std::optional<double> CellSearch::label_ties(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                             Effort& effort) {
  Job job{grid, rule, ends, effort};
  job.overrun = 2 * cost_tolerance;
  run(job);
  return effort.exhausted() ? std::nullopt : std::optional(job.best_cost);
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
  Effort effort;
  Job job{grid, rule, {starts, {}}, effort};
  job.limit = search_limit(options.max_cost / side);
  job.nearest = arrays->nearest.data();
  CellSearch search;
  search.run(job);

  arrays->costs = std::move(search.labels_).release();
  const double most = options.max_cost * (1 + cost_tolerance);
  for (std::size_t i = 0; i < arrays->costs.size(); ++i) {
    if (i % 0x10000 == 0) check_deadline();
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
