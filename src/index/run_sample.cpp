#include "index/run_sample.hpp"

#include <bit>
#include <utility>

#include "index/indexed_grid.hpp"

namespace gridroute::index {

RunSample::RunSample(const BitGrid& free)
    : shape_(free.shape()), begun_in_word_(sampled_rows() * free.row_words()) {
  count(free, Window::whole(shape_));
}

void RunSample::patch(const IndexedGrid& grid, Window changed) {
  count(grid.free(), changed.grown(1, shape_));
}

void RunSample::count(const BitGrid& free, Window window) {
  const auto [rows, cols] = window;
  for (int sample = (rows.first + sample_every - 1) / sample_every;
       sample * sample_every <= rows.last; ++sample) {
    const Word* const words = free.row(sample * sample_every);
    std::uint8_t* const counts = &begun_in_word_[std::int64_t{sample} * free.row_words()];
    for (int word = cols.first / word_bits; word <= cols.last / word_bits; ++word) {
      const int begun = std::popcount(words[word] & ~western_neighbours(words + word));
      sampled_runs_ += begun - std::exchange(counts[word], static_cast<std::uint8_t>(begun));
    }
  }
}

}  // namespace gridroute::index
