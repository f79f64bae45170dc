#include "index/run_table.hpp"

#include <algorithm>
#include <limits>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "index/run_sample.hpp"

namespace gridroute::index {
namespace {

constexpr int past_all_cells = std::numeric_limits<int>::max();

}  // namespace

RunTable::RunTable(const BitGrid& free) {
  const int rows = free.shape().rows;
  runs_.reserve(RunSample(free).runs() * 5 / 4 + rows + 2);
  row_begins_.reserve(rows + 3);
  row_begins_.push_back(0);
  run_vectorized([&] {
    Effort effort;
    for (int row = -1; row <= rows; ++row) {
      add_row(free, row);
      effort.spend(free.row_words() + 8 * Work{size() - row_begin(row)});
      if (row >= 0) link_to_row_above(row);
    }
  });
}

inline void RunTable::add_row(const BitGrid& free, int row) {
  const Word* const words = free.row(row);
  // The padding word ends a run that reaches the last bit of the row.
  for (int word = 0; word <= free.row_words(); ++word) {
    const Word edges = words[word] ^ western_neighbours(words + word);
    if (edges == 0) continue;
    const int base = word * word_bits;
    Word ends = edges & ~words[word];
    if (words[word - 1] >> 63 != 0) {
      runs_.back().last = base + lowest_bit(ends) - 1;
      ends &= ends - 1;
    }
    // A run that goes on past this word gets its true end from a later one.
    for_each_bit(edges & words[word], [&](int bit) {
      runs_.push_back({base + bit, base + lowest_bit(ends) - 1, 0, 0});
      ends &= ends - 1;
    });
  }
  runs_.push_back({past_all_cells, past_all_cells, 0, 0});
  row_begins_.push_back(size());
}

inline void RunTable::link_to_row_above(int row) {
  RunId above = row_begin(row - 1);
  RunId below = row_begin(row);
  for (RunId id = below; id < row_stop(row); ++id) {
    while (runs_[above].last < runs_[id].first) ++above;
    runs_[id].above = above;
  }
  for (RunId id = row_begin(row - 1); id < row_stop(row - 1); ++id) {
    while (runs_[below].last < runs_[id].first) ++below;
    runs_[id].below = below;
  }
}

RunId RunTable::run_at(Cell cell) const {
  const Run* const found = std::ranges::lower_bound(runs_.begin() + row_begin(cell.row),
                                                    runs_.begin() + row_stop(cell.row), cell.col,
                                                    std::less{}, &Run::last);
  return static_cast<RunId>(found - runs_.begin());
}

}  // namespace gridroute::index
