#include "search/shortest/detour_flood.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/compiler.hpp"

namespace gridroute::search {

void DetourFlood::begin(const BitGrid& free, Ends ends) {
  for (const std::uint32_t index : marked_) {
    marks_[index] = {};
    if (mixed_) odd_lengths_[index] = 0;
  }
  marked_.clear();
  free_ = &free;
  goal_ = ends.goals[0];
  starts_.clear();
  for (std::size_t i = 0; i < ends.starts.size(); ++i) {
    const auto cost = static_cast<std::int64_t>(ends.start_cost(i));
    starts_.push_back({cost + manhattan(ends.starts[i], goal_), ends.starts[i]});
  }
  Effort effort;
  std::ranges::sort(starts_, effort.comparing(std::greater{}),
                    [](Start one) { return std::pair(one.length, one.cell); });
  mixed_ = std::ranges::any_of(
      starts_, [this](Start start) { return (start.length - starts_[0].length) % 2 != 0; });
  marks_.grow_to(free.words().size());
  if (mixed_) odd_lengths_.grow_to(free.words().size());
  for (auto* const level : {&this_level_, &level_between_, &next_level_}) level->clear();
}

/// Moves on to routes that are longer. False if there are none.
inline bool DetourFlood::begin_level() {
  if (!level_between_.empty() || !next_level_.empty()) {
    ++length_;
    std::swap(this_level_, level_between_);
    std::swap(level_between_, next_level_);
  } else if (!starts_.empty()) {
    length_ = starts_.back().length;
  } else {
    return false;
  }
  parity_ = length_ / 2 % 2 == 0 ? 0 : all_bits;
  for (; !starts_.empty() && starts_.back().length == length_; starts_.pop_back()) {
    const Cell cell = starts_.back().cell;
    this_level_.push_back({cell.row, cell.col / word_bits, bit_at(cell.col)});
  }
  return true;
}

[[GRIDROUTE_INLINE]] inline void DetourFlood::offer(std::vector<Seeds>& level, Seeds seeds) {
  const std::size_t index = index_of(seeds);
  seeds.cells &= free_->words()[index] & ~marks_[index].reached;
  if (seeds.cells != 0) level.push_back(seeds);
}

inline Word DetourFlood::spread_towards_goal(int word, Word seeds, Word open) const {
  const int goal_word = goal_.col / word_bits;
  if (word < goal_word) return fill_east(seeds, open);
  if (word > goal_word) return fill_west(seeds, open);
  const Word west = bits_through(goal_.col);
  const Word east = bits_from(goal_.col);
  return fill_east(seeds & west, open & west) | fill_west(seeds & east, open & east);
}

inline void DetourFlood::flood(Seeds seeds) {
  const auto [row, word, offered] = seeds;
  const std::size_t index = index_of(seeds);
  Marks& marks = marks_[index];
  const Word open = free_->words()[index] & ~marks.reached;
  if ((offered & open) == 0) return;
  const Word cells = spread_towards_goal(word, offered & open, open);
  if (marks.reached == 0) marked_.push_back(static_cast<std::uint32_t>(index));
  marks.reached |= cells;
  marks.odd_level |= cells & parity_;
  if (mixed_ && length_ % 2 != 0) odd_lengths_[index] |= cells;

  const auto level = [&](bool towards) -> auto& { return towards ? this_level_ : next_level_; };
  const int goal_word = goal_.col / word_bits;
  // Whatever the spread left open beside it in this word lies away from the goal.
  const Word beside = (cells << 1 | cells >> 1) & open & ~cells;
  if (beside != 0) next_level_.push_back({row, word, beside});
  offer(level(row > goal_.row), {row - 1, word, cells});
  offer(level(row < goal_.row), {row + 1, word, cells});
  if (cells << 63 != 0) offer(level(word > goal_word), {row, word - 1, cells << 63});
  if (cells >> 63 != 0) offer(level(word < goal_word), {row, word + 1, cells >> 63});
}

std::optional<Path> DetourFlood::resume(Effort& effort) {
  while (!reached(goal_)) {
    if (!effort.spend(work_of_a_word)) return std::nullopt;
    while (this_level_.empty()) {
      if (!begin_level()) return Path{};
    }
    const Seeds seeds = this_level_.back();
    this_level_.pop_back();
    flood(seeds);
  }
  return walk_back();
}

void DetourFlood::flood_ties(Effort& effort) {
  while (!this_level_.empty()) {
    effort.spend(work_of_a_word);
    const Seeds seeds = this_level_.back();
    this_level_.pop_back();
    flood(seeds);
  }
}

// It is `precedes`, for 64 cells at once.
Word DetourFlood::leading_back(int row, int word, Heading back) const {
  const Offset step = step_of(back);
  const Marks* const here = &marks_[index_of({row, word, 0})];
  const Marks& beside = here[step.rows * static_cast<std::ptrdiff_t>(free_->stride()) + step.cols];
  const auto neighbours = [&](Word Marks::* plane) {
    if (step.cols < 0) return here->*plane << 1 | beside.*plane >> 63;
    return step.cols > 0 ? here->*plane >> 1 | beside.*plane << 63 : beside.*plane;
  };
  // The cells that are farther from the goal than those neighbours.
  const int goal_word = goal_.col / word_bits;
  Word away =
      step.rows * (goal_.row - row) > 0 || step.cols * (goal_word - word) > 0 ? all_bits : 0;
  if (step.cols != 0 && word == goal_word)
    away = ~(step.cols > 0 ? bits_from(goal_.col) : bits_through(goal_.col));
  return here->reached & neighbours(&Marks::reached) &
         ~(here->odd_level ^ neighbours(&Marks::odd_level) ^ away);
}

inline bool DetourFlood::reached(Cell cell) const {
  return (marks_[free_->word_of(cell)].reached & bit_at(cell.col)) != 0;
}

inline bool DetourFlood::on_odd_level(Cell cell) const {
  return (marks_[free_->word_of(cell)].odd_level & bit_at(cell.col)) != 0;
}

inline bool DetourFlood::of_odd_length(Cell cell) const {
  return mixed_ && (odd_lengths_[free_->word_of(cell)] & bit_at(cell.col)) != 0;
}

// Neighbours on routes whose lengths are both odd or both even are one step apart in distance from
// the starts, either way. The two cases differ by one level, so the levels' parity tells them
// apart.
inline bool DetourFlood::precedes(Cell before, Cell cell) const {
  const bool away = manhattan(cell, goal_) > manhattan(before, goal_);
  return reached(before) && (on_odd_level(before) != on_odd_level(cell)) == away &&
         of_odd_length(before) == of_odd_length(cell);
}

Path DetourFlood::walk_back() const {
  Path path{goal_};
  for (Cell cell = goal_;; path.push_back(cell)) {
    const auto back = std::ranges::find_if(
        straight_headings, [&](Heading way) { return precedes(cell + step_of(way), cell); });
    if (back == straight_headings.end()) return reversed(std::move(path));
    const Offset step = step_of(*back);
    do {
      cell = cell + step;
    } while (precedes(cell + step, cell));
  }
}

}  // namespace gridroute::search
