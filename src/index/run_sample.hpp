// About how many free runs a grid has, from a sample of its rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::index {

class IndexedGrid;

class RunSample {
 public:
  static constexpr bool patchable = true;

  explicit RunSample(const BitGrid& free);
  RunSample clone() const { return *this; }
  void patch(const IndexedGrid& grid, Window changed);
  std::size_t bytes() const { return bytes_of(begun_in_word_); }

  std::int64_t runs() const { return sampled_runs_ * shape_.rows / sampled_rows(); }
  std::int64_t cells_per_run() const { return shape_.area() / std::max<std::int64_t>(runs(), 1); }

 private:
  /// A prime, so that a regular pattern of rows is unlikely to hide from the sample.
  static constexpr int sample_every = 17;

  std::int64_t sampled_rows() const { return (shape_.rows - 1) / sample_every + 1; }
  void count(const BitGrid& free, Window window);

  Shape shape_;
  std::vector<std::uint8_t> begun_in_word_;
  std::int64_t sampled_runs_ = 0;
};

}  // namespace gridroute::index
