#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "grid/window.hpp"

namespace gridroute::search {

/// The goals of a search, for asking of every cell whether it is one. A table of bits by hash says
/// no for nearly all other cells, however many goals there are.
class Goals {
 public:
  void assign(std::span<const Cell> cells) {
    box_ = Window::around(cells);
    sorted_.clear();
    for (std::size_t i = 0; i < cells.size(); ++i) sorted_.push_back({cells[i], i});
    Effort effort;
    std::ranges::sort(sorted_, effort.comparing());
    sorted_.erase(std::ranges::unique(sorted_, {}, &Goal::cell).begin(), sorted_.end());
    filter_.assign(std::bit_ceil(2 * cells.size() + 2), 0);
    shift_ = word_bits - std::countr_zero(filter_.size() * word_bits);
    for (const Cell cell : cells)
      filter_[hash(cell) / word_bits] |= Word{1} << hash(cell) % word_bits;
  }

  /// Each cell counts once.
  std::size_t size() const { return sorted_.size(); }

  /// The first place of `cell` in the list, if it is a goal.
  [[GRIDROUTE_INLINE]] std::optional<std::size_t> place_of(Cell cell) const {
    if (!box_.contains(cell) ||
        (filter_[hash(cell) / word_bits] >> hash(cell) % word_bits & 1) == 0)
      return std::nullopt;
    return look_up(cell);
  }

 private:
  struct Goal {
    Cell cell;
    std::size_t place;

    friend auto operator<=>(const Goal&, const Goal&) = default;
  };

  /// By the golden ratio.
  Word hash(Cell cell) const { return std::bit_cast<Word>(cell) * 0x9E37'79B9'7F4A'7C15 >> shift_; }

  [[GRIDROUTE_NOINLINE]] std::optional<std::size_t> look_up(Cell cell) const {
    const auto goal = std::ranges::lower_bound(sorted_, cell, {}, &Goal::cell);
    return goal != sorted_.end() && goal->cell == cell ? std::optional(goal->place) : std::nullopt;
  }

  Window box_;
  std::vector<Goal> sorted_;
  std::vector<Word> filter_;
  int shift_ = 0;
};

}  // namespace gridroute::search
