// How `CellSearch` labels the cells.
#include <cmath>
#include <type_traits>

#include "base/cpu.hpp"
#include "grid/goal_boxes.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "index/open_blocks.hpp"
#include "search/weighted/cell_job.hpp"

namespace gridroute::search {
namespace {

/// A share of the least that a route from a cell could still cost.
template <class Model>
auto share_of_the_rest(const Model& model, const Rule& rule, std::span<const Cell> goals,
                       double share) {
  const Octile octile = octile_in_cells(rule).scaled(model.rate.least() * share);
  return [boxes = GoalBoxes(goals), octile](Cell cell) { return boxes.least(cell, octile); };
}

auto share_of_the_rest(const AnyModel& model, const Rule& /*rule*/, std::span<const Cell> goals,
                       double share) {
  return [heuristic = model.heuristic(goals, {}), share](Cell cell) {
    return share * heuristic.cost_from(cell);
  };
}

struct NoEstimate {};

}  // namespace

/// The search proper. It is A* unless the estimate of the `Rest` is `NoEstimate`.
template <class Model, class Queue, class Rest>
class CellSearch::Spread {
 public:
  Spread(CellSearch& search, Job& job, const Model& model, Queue& queue, Rest rest)
      : search_(search),
        job_(job),
        model_(model),
        queue_(queue),
        rest_(rest),
        notes_steps_(job.notes_steps),
        free_(job.grid.free()),
        open_(job.grid.open_blocks()),
        moves_(move_table(job.rule)),
        shape_(job.grid.shape),
        costs_(search.labels_.costs()),
        steps_(search.labels_.steps()) {
    if constexpr (!is_plain) {
      const int reach = job.rule.moves == Moves::sixteen ? 2 : 1;
      inner_ = {{reach, shape_.rows - 1 - reach}, {reach, shape_.cols - 1 - reach}};
      strides_ = {model.moves.strides(0), model.moves.strides(1)};
      lengths_ = model.moves.lengths_by_direction();
    }
  }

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
    if constexpr (in_buckets && !is_plain) {
      run_vectorized([this] { drain(); });
    } else {
      drain();
    }
  }

 private:
  void drain() {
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

  static constexpr Surroundings all_free = MoveTable::surroundings - 1;
  static constexpr bool in_buckets = std::is_same_v<Queue, BucketQueue<Offer>>;
  static constexpr bool is_plain = !std::is_same_v<Model, AnyModel>;

  /// On a large grid the front outgrows the caches, so what a cell will need is fetched ahead.
  [[gnu::always_inline]] void expect(Cell cell) const {
    if (cell.row == 0 || cell.row == shape_.rows - 1) return;
    const std::int64_t middle = shape_.index_of(cell);
#pragma GCC unroll 3
    for (std::int64_t rows = -1; rows <= 1; ++rows) {
      const std::int64_t index = middle + rows * shape_.cols;
      prefetch(&costs_[index]);
      if constexpr (!Model::uniform) model_.rate.expect(index);
    }
  }

  /// Whether it is the best offer so far.
  [[gnu::always_inline]] bool offer(Cell cell, std::int64_t index, double cost, int step) {
    if (CellLabels::inverted(cost) <= costs_[index]) return false;
    costs_[index] = CellLabels::inverted(cost);
    if (Model::uniform || notes_steps_) steps_[index] = step;
    if constexpr (std::is_same_v<Rest, NoEstimate>) {
      queue_.push(cost, {cell, cost});
    } else {
      queue_.push(cost + rest_(cell), {cell, cost});
    }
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

  [[gnu::always_inline]] void take_plain_steps(Offer offer, std::int64_t index) {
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

  /// Whether it is the best offer so far. The step may lead anywhere.
  [[gnu::noinline]] bool jump(Offer from, Step<Cell> step) {
    search_.labels_.visit(step.to);
    const std::int64_t next = shape_.index_of(step.to);
    if (!offer(step.to, next, from.cost + step.cost, step.direction)) return false;
    if (job_.nearest) job_.nearest[next] = job_.nearest[shape_.index_of(from.cell)];
    return true;
  }

  [[gnu::always_inline]] void take_any_steps(Offer from, std::int64_t index) {
    const AnyMoves& moves = model_.moves;
    model_.for_each_link(free_, from.cell, [&](Step<Cell> link) {
      if (jump(from, link)) search_.labels_.note_link(from.cell, link.to);
    });
    if (!inner_.contains(from.cell)) [[unlikely]] {
      take_steps_at_edge(from);
    } else if (moves.moves() == Moves::sixteen) {
      take_inner_steps<most_directions>(from, index);
    } else {
      take_inner_steps<first_knight_step>(from, index);
    }
  }

  [[gnu::noinline]] void take_steps_at_edge(Offer from) {
    model_.for_each_step(free_, from.cell, model_.moves.directions(),
                         [&](Step<Cell> step) { jump(from, step); });
  }

  /// It works out all the steps with no branch on the map, and then makes the offers that count.
  template <std::size_t count>
  [[gnu::always_inline]] void take_inner_steps(Offer from, std::int64_t index) {
    const int parity = model_.moves.parity_of(from.cell);
    const Lattice::Strides& strides = strides_[parity];
    const DirectionSet legal = model_.moves.exits(free_, from.cell);
    std::array<double, count> costs = model_.rate.template around<count>(index, strides, legal);
    for (std::size_t i = 0; i < count; ++i) costs[i] = from.cost + lengths_[i] * costs[i];
    DirectionSet better = 0;
    for (std::size_t i = 0; i < count; ++i)
      better |= DirectionSet{CellLabels::inverted(costs[i]) > costs_[index + strides[i]]} << i;
    for_each_bit(better & legal, [&](Direction way) {
      const std::int64_t next = index + strides[way];
      const Cell to = from.cell + model_.moves.offset_of(way, parity);
      if (costs[way] < HUGE_VAL && offer(to, next, costs[way], way) && job_.nearest)
        job_.nearest[next] = job_.nearest[index];
    });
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
    if constexpr (is_plain) {
      take_plain_steps(offer, index);
    } else {
      take_any_steps(offer, index);
    }
  }

  std::int64_t stride_of(Offset step) const { return shape_.index_of({step.rows, step.cols}); }

  CellSearch& search_;
  Job& job_;
  Model model_;
  Queue& queue_;
  Rest rest_;
  bool notes_steps_;
  const BitGrid& free_;
  const OpenBlocks& open_;
  const MoveTable& moves_;
  Shape shape_;
  CellLabels::Inverted* costs_;
  std::uint8_t* steps_;
  /// The next three are for steps that are not plain: the cells whose steps all stay on the grid, their
  /// strides by parity, and their lengths.
  Window inner_;
  std::array<Lattice::Strides, 2> strides_{};
  std::array<double, most_directions> lengths_{};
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
  const bool aims = !job.ends.goals.empty() && (!costs || costs->mean() < 2 * costs->least());
  const bool has_buckets = std::isnormal(least / widest_spread);
  // Steep steps are rare, and may wait outside the ring.
  const double dearest_step = greatest * (is_plain(job.grid, job.rule) ? 2 : 32);
  job.notes_steps = Model::uniform || std::is_same_v<Model, AnyModel> || !has_buckets ||
                    greatest > widest_spread * least;
  if (!has_buckets) {
    heap_.clear();
    Spread(*this, job, model, heap_, NoEstimate{}).run();
  } else if (aims) {
    buckets_.clear(0, least * (1 - heuristic_share), dearest_step + 2 * least);
    Spread(*this, job, model, buckets_,
           share_of_the_rest(model, job.rule, job.ends.goals, heuristic_share))
        .run();
  } else {
    buckets_.clear(0, least, dearest_step);
    Spread(*this, job, model, buckets_, NoEstimate{}).run();
  }
}

void CellSearch::run(Job& job) {
  labels_.reset(job.grid.shape, job.rule.moves == Moves::sixteen ? 2 : 1);
  goals_.assign(job.ends.goals);
  with_cost_model(job.grid, job.rule, [&](const auto& model) { run(job, model); }, job.travel);
}

}  // namespace gridroute::search
