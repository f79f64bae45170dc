#include "search/blocks/block_spread.hpp"

#include <algorithm>
#include <cmath>

#include "base/cpu.hpp"
#include "search/blocks/line.hpp"

namespace gridroute::search {
namespace {

double highest_label_of(const BlockAnswer& answer) {
  double highest = 0;
  for (const BorderLabels& border : answer.borders) {
    for (const double label : border[0]) highest = std::max(highest, label < HUGE_VAL ? label : 0);
  }
  return highest;
}

}  // namespace

bool BlockSpread::run(const IndexedGrid& grid, const Rule& rule, const Job& job, Effort& effort) {
  begin(grid, rule, job);
  return go_on(job, effort);
}

void BlockSpread::begin(const IndexedGrid& grid, const Rule& rule, const Job& job) {
  forget();
  steps_ = PlainSteps(grid, grid.free(), rule, job.travel);
  blocks_ = Blocks(grid.shape);
  states_.grow_to(blocks_.shape().area());
  edges_.grow_to(blocks_.edge_count() * steps_.layers());
  if (job.is_kept) highest_.grow_to(blocks_.shape().area());
  add_starts(job.ends);
}

bool BlockSpread::go_on(const Job& job, Effort& effort) {
  alignas(32) Blocks::Cells cells;
  aim_at(job, cells);
  while (!queue_.empty() && queue_.front().key < limit_) {
    std::ranges::pop_heap(queue_, std::less{});
    const auto [key, block] = queue_.back();
    queue_.pop_back();
    State& state = meet(block);
    if (!state.waits || state.key != key) continue;

    BlockQuestion question = question_for(block);
    if (!queue_.empty()) question.next = queue_.front().block;
    expect(question.next);
    for (const Border border : all_borders) {
      if (job.bound != nullptr && !has_solved(block + way_over(border)))
        job.bound->expect(block, border);
    }
    const BlockAnswer answer =
        solve_block(steps_, question, job.watcher || state.has_goals ? &cells : nullptr);
    if (job.is_kept) highest_[blocks_.shape().index_of(block)] = highest_label_of(answer);
    state.waits = false;
    state.is_solved = true;
    run_with_lanes([&]<int lanes> { hand_on<lanes>(question, answer, job.bound); });
    if (state.has_goals) label_goals(job, block, cells);
    if (job.watcher) job.watcher(block, cells);
    if (!effort.spend(answer.work)) return false;
  }
  return true;
}

void BlockSpread::forget() {
  Effort effort;
  for (; !met_.empty(); met_.pop_back(), effort.spend(4))
    states_[blocks_.shape().index_of(met_.back())] = {};
  queue_.clear();
  seeds_.clear();
  goals_.clear();
}

void BlockSpread::add_starts(Ends ends) {
  Effort effort;
  for (std::size_t i = 0; i < ends.starts.size(); ++i, effort.spend(20)) {
    const Cell start = ends.starts[i];
    if (!(*steps_.free)[start]) continue;
    seeds_.push_back({start, ends.start_cost(i)});
    meet(blocks_.block_of(start)).has_seeds = true;
    wake(blocks_.block_of(start), ends.start_cost(i));
  }
  std::ranges::sort(seeds_, effort.comparing(),
                    [this](const Seed& seed) { return blocks_.block_of(seed.cell); });
}

void BlockSpread::aim_at(const Job& job, Blocks::Cells& cells) {
  for (const auto& [block, place] : goals_) meet(block).has_goals = false;
  goals_.clear();
  Effort effort;
  for (std::size_t i = 0; i < job.ends.goals.size(); ++i, effort.spend(10)) {
    goals_.emplace_back(blocks_.block_of(job.ends.goals[i]), i);
    meet(goals_.back().first).has_goals = true;
  }
  std::ranges::sort(goals_, effort.comparing());
  goal_labels_.assign(goals_.size(), HUGE_VAL);
  goals_awaited_ = goals_.size();
  limit_ = job.limit;
  for (const auto& [block, place] : goals_) {
    if (!has_solved(block)) continue;
    recall(block, cells);
    label_goals(job, block, cells);
  }
}

void BlockSpread::label_goals(const Job& job, Cell block, const Blocks::Cells& cells) {
  const std::size_t awaited = goals_awaited_;
  const auto block_of = [](const auto& goal) { return goal.first; };
  for (const auto& [its_block, place] : std::ranges::equal_range(goals_, block, {}, block_of)) {
    const auto [row, col] = job.ends.goals[place] - Blocks::corner_of(block);
    const double label = cells[row][col];
    if (std::isinf(std::exchange(goal_labels_[place], label)) && std::isfinite(label))
      --goals_awaited_;
    if (job.awaits_each_goal) continue;
    const double cost = label + job.ends.goal_cost(place);
    limit_ = std::min(limit_,
                      job.overrun > 0 ? std::nextafter(cost * (1 + job.overrun), HUGE_VAL) : cost);
  }
  if (job.awaits_each_goal && awaited > 0 && goals_awaited_ == 0)
    limit_ = std::min(limit_, std::ranges::max(goal_labels_));
}

BlockSpread::State& BlockSpread::meet(Cell block) {
  State& state = states_[blocks_.shape().index_of(block)];
  if (!state.is_met) met_.push_back(block);
  state.is_met = true;
  return state;
}

/// Whether that is the block's least key.
bool BlockSpread::wake(Cell block, double key) {
  State& state = meet(block);
  if (state.waits && state.key <= key) return false;
  state.waits = true;
  state.key = key;
  queue_.push_back({key, block});
  std::ranges::push_heap(queue_, std::less{});
  return true;
}

void BlockSpread::expect(Cell block) const {
  steps_.expect(block, 0);
  for (const Border border : all_borders) {
    const Blocks::Edge& edge = edges_[place_of(block, border)];
    prefetch(edge.data());
    prefetch(&edge.back());
  }
}

BlockQuestion BlockSpread::question_for(Cell block) const {
  BlockQuestion question{.block = block, .by_columns = state_of(block).by_columns};
  GRIDROUTE_UNROLL(4)
  for (const Border border : all_borders)
    question.borders[number_of(border)] = labels_along(block, border);
  if (state_of(block).has_seeds) {
    question.seeds = std::ranges::equal_range(
        seeds_, block, {}, [this](const Seed& seed) { return blocks_.block_of(seed.cell); });
  }
  return question;
}

/// Keeps the new borders, and wakes each neighbour for which they hold a better label.
template <int lanes>
void BlockSpread::hand_on(const BlockQuestion& question, const BlockAnswer& answer,
                          const BlockBound* bound) {
  using Row = Line<lanes>;
  GRIDROUTE_UNROLL(4)
  for (const Border border : all_borders) {
    Blocks::Edge* const kept = &edges_[place_of(question.block, border)];
    Row better = Row::all(HUGE_VAL);
    for (int layer = 0; layer < steps_.layers(); ++layer) {
      const Row before = Row::of(question.borders[number_of(border)][layer].data());
      const Row after = Row::of(answer.borders[number_of(border)][layer].data());
      after.write(kept[layer]);
      better = where_below(after, before, lesser(after, better), better);
    }
    const Cell next = question.block + way_over(border);
    double key = better.least();
    if (key == HUGE_VAL || !blocks_.shape().contains(next)) continue;
    if (bound != nullptr) key = (better + bound->along<lanes>(question.block, border)).least();
    if (wake(next, key)) meet(next).by_columns = !is_a_row(border);
  }
}

void BlockSpread::recall(Cell block, Blocks::Cells& cells) const {
  solve_block(steps_, question_for(block), &cells);
}

}  // namespace gridroute::search
