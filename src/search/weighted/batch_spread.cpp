// How `CellSearch` labels the cells under any other steps. What such a step costs takes long to
// work out, so it takes a batch of cells through one short loop after another. Those have no branch
// on the map, and their waits for memory and for arithmetic overlap.
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <optional>

#include "base/cpu.hpp"
#include "search/weighted/cell_job.hpp"

namespace gridroute::search {

class CellSearch::BatchSpread {
 public:
  BatchSpread(CellSearch& search, Job& job)
      : search_(search),
        job_(job),
        model_(job.grid, job.rule, job.travel),
        free_(job.grid.free()),
        shape_(job.grid.shape),
        reach_(job.rule.moves == Moves::sixteen ? 2 : 1),
        inner_{{reach_, shape_.rows - 1 - reach_}, {reach_, shape_.cols - 1 - reach_}},
        strides_{model_.moves.strides(0), model_.moves.strides(1)},
        lengths_(model_.moves.lengths_by_direction()),
        costs_(search.labels_.costs()),
        steps_(job.ends.goals.empty() && !job.notes_steps ? nullptr : search.labels_.steps()) {
    // Steep steps are rare, and may wait outside the ring.
    const double dear_step = 32 * (job.grid.costs ? job.grid.costs->greatest() : 1);
    order_ = search.prepare_queue(job, model_.rate.least(), dear_step);
    if (order_ == Order::aimed_buckets) heuristic_.emplace(model_, job.ends.goals, std::nullopt);
    for (Direction way = 0; way < most_directions; ++way)
      least_steps_[way] = lengths_[way] * model_.rate.least();
  }

  void run() {
    for (std::size_t i = 0; i < job_.ends.starts.size(); ++i) {
      job_.effort.spend(work_of_a_cell);
      const Cell start = job_.ends.starts[i];
      if (free_[start]) offer(start, job_.ends.start_cost(i), CellLabels::no_step);
    }
    if (order_ == Order::heap) {
      search_.heap_.drain(job_.limit, [this](Offer offer) {
        if (!settle({&offer, 1})) job_.limit = 0;
      });
    } else {
      search_.buckets_.drain_in_batches(
          job_.limit, most_cells, [this](std::span<const Offer> offers) { return settle(offers); });
    }
  }

 private:
  static constexpr std::size_t most_cells = StepBatch::most_steps / most_directions;

  struct Origin {
    Offer offer;
    std::int64_t index;
  };

  /// For each byte, the places of its bits that are set.
  using Places = std::array<std::uint16_t, 8>;
  static constexpr std::array<Places, 256> places_of_bits = [] {
    std::array<Places, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
      std::size_t count = 0;
      for (unsigned bits = byte; bits != 0; bits &= bits - 1)
        table[byte][count++] = std::countr_zero(bits);
    }
    return table;
  }();

  /// False if the effort runs out.
  [[GRIDROUTE_NOINLINE]] bool settle(std::span<const Offer> offers) {
    run_vectorized([&] {
      keep_the_best(offers);
      take_rare_steps();
      reach_ > 1 ? list_steps<2>() : list_steps<1>();
      model_.rate.fill_in(batch_);
      keep_improvements();
      push_improvements();
    });
    if (job_.headway) job_.headway->add(static_cast<std::int64_t>(origin_count_));
    return job_.effort.spend(2 * work_of_a_cell * std::ssize(offers));
  }

  /// Drops the offers that better ones have overtaken.
  void keep_the_best(std::span<const Offer> offers) {
    const Shape shape = shape_;
    const CellLabels::Inverted* const labels = costs_;
    Origin* end = origins_.data();
    for (const Offer offer : offers) {
      *end = {offer, shape.index_of(offer.cell)};
      end += int{labels[end->index] == CellLabels::inverted(offer.cost)};
    }
    origin_count_ = end - origins_.data();
  }

  /// Takes the steps that may lead far at once, and keeps the cells that have others.
  void take_rare_steps() {
    const std::int64_t cols = shape_.cols;
    const std::int64_t band = reach_ * cols;
    Origin* end = origins_.data();
    for (const Origin origin : std::span(origins_).first(origin_count_)) {
      const Cell cell = origin.offer.cell;
      // A field has no goals, and its labels are never cleared.
      if (!job_.ends.goals.empty()) {
        if (const auto goal = search_.goals_.place_of(cell))
          search_.arrive(job_, *goal, origin.offer.cost);
        search_.labels_.visit(cell);
      }
      const bool is_inner = inner_.contains(cell);
      if (!is_inner || model_.has_link_from(cell)) [[unlikely]]
        take_far_steps(origin.offer, is_inner ? set_of(no_direction) : every_direction);
      if (!is_inner) continue;
      *end++ = origin;
      // On a large grid the front outgrows the caches, so what a cell will need is fetched ahead.
      for (std::int64_t index = origin.index - band; index <= origin.index + band; index += cols) {
        prefetch(&costs_[index]);
        model_.rate.expect(index);
      }
    }
    origin_count_ = end - origins_.data();
  }

  /// Lists the steps that might improve on a label, eight directions for each cell of `reach`.
  template <int reach>
  void list_steps() {
    std::uint16_t* end = listed_.data();
    for (std::size_t place = 0; place < origin_count_; ++place) {
      const auto [from, index] = origins_[place];
      const Lattice::Strides& strides = strides_[model_.moves.parity_of(from.cell)];
      const DirectionSet legal = model_.moves.exits(free_, from.cell);
      const CellLabels::Inverted* const labels = costs_ + index;
      for (int first = 0; first < 8 * reach; first += 8) {
        // Steps of one length take turns with those of another.
        const std::array least{CellLabels::inverted(from.cost + least_steps_[first]),
                               CellLabels::inverted(from.cost + least_steps_[first + 1])};
        unsigned hopeful = 0;
        GRIDROUTE_UNROLL(8)
        for (int way = 7; way >= 0; --way)
          hopeful = 2 * hopeful + unsigned{least[way % 2] > labels[strides[first + way]]};
        hopeful &= legal >> first;
        Places listed = places_of_bits[hopeful];
        for (std::uint16_t& step : listed) step += place * most_directions + first;
        std::memcpy(end, listed.data(), sizeof listed);
        end += std::popcount(hopeful);
      }
      strides_of_[place] = &strides;
    }
    batch_.size = end - listed_.data();
    for (std::size_t i = 0, size = batch_.size; i < size; ++i) {
      const std::size_t place = listed_[i] / most_directions;
      const Direction way = listed_[i] % most_directions;
      const std::int64_t index = origins_[place].index;
      batch_.steps[i] = {index, index + (*strides_of_[place])[way], way};
    }
  }

  /// Updates the labels, and keeps the steps that have, with their costs in place of their rates.
  void keep_improvements() {
    std::size_t kept = 0;
    CellLabels::Inverted* const labels = costs_;
    for (std::size_t i = 0, size = batch_.size; i < size; ++i) {
      const std::uint16_t listed = listed_[i];
      const double cost = origins_[listed / most_directions].offer.cost +
                          lengths_[listed % most_directions] * batch_.rates[i];
      CellLabels::Inverted& label = labels[batch_.steps[i].to];
      const bool improves = (CellLabels::inverted(cost) > label) & (cost < HUGE_VAL);
      label = select(improves, CellLabels::inverted(cost), label);
      listed_[kept] = listed;
      batch_.rates[kept] = cost;
      kept += std::size_t{improves};
    }
    batch_.size = kept;
  }

  void push_improvements() {
    const std::size_t size = batch_.size;
    for (std::size_t i = 0; i < size && steps_ != nullptr; ++i) {
      const std::size_t place = listed_[i] / most_directions;
      const Direction way = listed_[i] % most_directions;
      steps_[origins_[place].index + (*strides_of_[place])[way]] = way;
    }
    const auto offer_of = [this](std::size_t i) {
      const Cell from = origins_[listed_[i] / most_directions].offer.cell;
      const Direction way = listed_[i] % most_directions;
      return Offer{from + model_.moves.offset_of(way, model_.moves.parity_of(from)),
                   batch_.rates[i]};
    };
    if (order_ == Order::buckets) {
      BucketQueue<Offer>& buckets = search_.buckets_;
      for (std::size_t i = 0; i < size; ++i) buckets.push(batch_.rates[i], offer_of(i));
    } else {
      for (std::size_t i = 0; i < size; ++i) push(offer_of(i));
    }
  }

  void push(Offer offer) {
    if (order_ == Order::heap) {
      push_on_heap(offer);
    } else {
      search_.buckets_.push(
          offer.cost + (heuristic_ ? heuristic_share * heuristic_->cost_from(offer.cell) : 0),
          offer);
    }
  }
  [[GRIDROUTE_NOINLINE]] void push_on_heap(Offer offer) { search_.heap_.push(offer.cost, offer); }

  /// Whether it is the best offer so far.
  bool offer(Cell cell, double cost, int step) {
    const std::int64_t index = shape_.index_of(cell);
    if (CellLabels::inverted(cost) <= costs_[index]) return false;
    search_.labels_.visit(cell);
    costs_[index] = CellLabels::inverted(cost);
    if (steps_ != nullptr) steps_[index] = step;
    push({cell, cost});
    return true;
  }

  [[GRIDROUTE_NOINLINE]] void take_far_steps(Offer from, DirectionSet wanted) {
    model_.for_each_step(free_, from.cell, wanted, [&](Step<Cell> step) {
      if (!offer(step.to, from.cost + step.cost, step.direction)) return;
      if (step.direction == no_direction) search_.labels_.note_link(from.cell, step.to);
    });
  }

  CellSearch& search_;
  Job& job_;
  AnyModel model_;
  std::optional<AnyModel::Heuristic> heuristic_;
  Order order_;
  const BitGrid& free_;
  Shape shape_;
  int reach_;
  /// The cells whose steps all stay on the grid.
  Window inner_;
  /// By parity.
  std::array<Lattice::Strides, 2> strides_;
  /// Both by direction.
  std::array<double, most_directions> lengths_;
  std::array<double, most_directions> least_steps_{};
  CellLabels::Inverted* costs_;
  /// Null for a field without directions.
  std::uint8_t* steps_;

  /// The batch's cells.
  std::size_t origin_count_ = 0;
  std::array<Origin, most_cells> origins_{};
  std::array<const Lattice::Strides*, most_cells> strides_of_{};
  /// For each step of `batch_`, its cell's place and its direction.
  std::array<std::uint16_t, StepBatch::most_steps> listed_{};
  StepBatch batch_;
};

void CellSearch::spread_in_batches(Job& job) { BatchSpread(*this, job).run(); }

}  // namespace gridroute::search
