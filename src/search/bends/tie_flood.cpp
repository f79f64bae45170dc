#include "search/bends/tie_flood.hpp"

#include <utility>

namespace gridroute::search {

/// Puts those of the cells that no earlier level holds on the last one, and gives them.
Word TieFlood::add(Cells cells) {
  Marks& marks = marks_of(cells.row, cells.word);
  const Word added = cells.bits & ~marks.earlier;
  if (marks.last == 0 && added != 0) levels_.push_back(cells);
  marks.last |= added;
  return added;
}

/// A leg stops at a cell of an earlier level, whose own legs go on from there.
void TieFlood::add_legs(Cells from, Heading back) {
  const Offset step = step_of(back);
  for (auto [row, word, bits] = from; bits != 0; effort_.spend(8)) {
    const Word leading = shortest_->leading_back(row, word, back);
    bits &= leading;
    if (step.cols == 0) {
      row += step.rows;
      bits = add({row, word, bits});
      continue;
    }
    const Word open = bits | (leading & ~marks_of(row, word).earlier);
    const Word moving = step.cols > 0 ? fill_east(bits, open) : fill_west(bits, open);
    add({row, word, step.cols > 0 ? moving << 1 : moving >> 1});
    word += step.cols;
    bits = add({row, word, step.cols > 0 ? moving >> 63 : moving << 63});
  }
}

void TieFlood::add_level() {
  const std::size_t first = level_begins_.back();
  const std::size_t end = levels_.size();
  level_begins_.push_back(end);
  for (std::size_t i = first; i < end; ++i) {
    Marks& marks = marks_of(levels_[i].row, levels_[i].word);
    levels_[i].bits = std::exchange(marks.last, 0);
    marks.earlier |= levels_[i].bits;
  }
  for (std::size_t i = first; i < end; ++i) {
    for (const Heading back : straight_headings) add_legs(levels_[i], back);
  }
}

/// Undoes `add_level`, or empties the first level.
void TieFlood::drop_level() {
  for (; levels_.size() > level_begins_.back(); levels_.pop_back()) {
    marks_of(levels_.back().row, levels_.back().word).last = 0;
  }
  level_begins_.pop_back();
  if (level_begins_.empty()) return;
  for (std::size_t i = level_begins_.back(); i < levels_.size(); ++i) {
    Marks& marks = marks_of(levels_[i].row, levels_[i].word);
    marks.last = levels_[i].bits;
    marks.earlier &= ~marks.last;
  }
}

/// The cell of an earlier level at which a leg from one of the last ends.
Cell TieFlood::end_of_leg(Cell cell) {
  for (const Heading heading : straight_headings) {
    const auto leads_on_to = [&](Cell next) {
      return (has(&Marks::last, next) || has(&Marks::earlier, next)) &&
             (shortest_->leading_back(next.row, next.col >> 6, opposite(heading)) &
              bit_at(next.col)) != 0;
    };
    for (Cell next = cell + step_of(heading); leads_on_to(next); next = next + step_of(heading)) {
      if (has(&Marks::earlier, next)) return next;
    }
  }
  return cell;
}

Path TieFlood::find(DetourFlood& shortest, const BitGrid& free, Ends ends) {
  effort_ = Effort();
  shortest.begin(free, ends);
  if (shortest.resume(effort_)->empty()) return {};
  shortest.flood_ties(effort_);

  shortest_ = &shortest;
  stride_ = free.stride();
  marks_.grow_to(free.words().size());
  const Cell goal = ends.goals[0];
  level_begins_.push_back(0);
  add({goal.row, goal.col / word_bits, bit_at(goal.col)});
  while (!has(&Marks::last, ends.starts[0])) add_level();
  Path path{ends.starts[0]};
  for (; !level_begins_.empty(); drop_level()) {
    if (path.back() != goal) path.push_back(end_of_leg(path.back()));
  }
  return path;
}

}  // namespace gridroute::search
