#include "search/shortest/detour_flood.hpp"

#include <algorithm>

namespace gridroute::search {

void DetourFlood::begin(const BitGrid& free, Cell start, Cell goal) {
  for (const std::uint32_t index : marked_) marks_[index] = {};
  marked_.clear();
  marks_.grow_to(free.words().size());
  free_ = &free;
  start_ = start;
  goal_ = goal;
  parity_ = 0;
  next_level_.clear();
  this_level_.assign({{start.row, start.col / word_bits, bit_at(start.col)}});
}

[[gnu::always_inline]] inline void DetourFlood::offer(std::vector<Seeds>& level, Seeds seeds) {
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

std::optional<Path> DetourFlood::resume(std::int64_t budget) {
  for (; !reached(goal_); --budget) {
    if (budget <= 0) return std::nullopt;
    if (this_level_.empty()) {
      if (next_level_.empty()) return Path{};
      std::swap(this_level_, next_level_);
      parity_ = ~parity_;
    }
    const Seeds seeds = this_level_.back();
    this_level_.pop_back();
    flood(seeds);
  }
  return walk_back();
}

inline bool DetourFlood::reached(Cell cell) const {
  return (marks_[free_->word_of(cell)].reached & bit_at(cell.col)) != 0;
}

inline bool DetourFlood::on_odd_level(Cell cell) const {
  return (marks_[free_->word_of(cell)].odd_level & bit_at(cell.col)) != 0;
}

// Neighbours are one step apart in distance from the start, either way. The two cases differ by one
// level, so the levels' parity tells them apart.
inline bool DetourFlood::precedes(Cell before, Cell cell) const {
  const bool away = manhattan(cell, goal_) > manhattan(before, goal_);
  return reached(before) && (on_odd_level(before) != on_odd_level(cell)) == away;
}

Path DetourFlood::walk_back() const {
  Path path{goal_};
  for (Cell cell = goal_; cell != start_;) {
    const Offset step = step_of(*std::ranges::find_if(
        straight_headings, [&](Heading back) { return precedes(cell + step_of(back), cell); }));
    do {
      cell = cell + step;
    } while (precedes(cell + step, cell));
    path.push_back(cell);
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute::search
