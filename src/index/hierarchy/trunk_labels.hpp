// For each corner in the trunk of a `Hierarchy`, how far up it is to each of its ancestors, from
// the root down. Two corners share their first few, so their distance is the least sum of two
// arrays, with no search (Ouyang and others, 2018). Memory: 4 bytes for each of a corner's tens to
// hundreds of ancestors, and about 40 more.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/compiler.hpp"
#include "index/hierarchy/hierarchy.hpp"

namespace gridroute::index {

/// The distances to as many ancestors as one instruction takes.
struct LabelBlock {
  static constexpr std::uint32_t lanes = 8;
  static constexpr std::uint32_t count_for(std::uint32_t entries) {
    return (entries + lanes - 1) / lanes;
  }

  void shorten(const LabelBlock& onward, ShortDistance before) {
    // Unrolled, it would not compile to vector instructions.
    GRIDROUTE_UNROLL(1)
    GRIDROUTE_INDEPENDENT_ROUNDS
    for (std::uint32_t i = 0; i < lanes; ++i)
      distances[i] = std::min(distances[i], onward.distances[i] + before);
  }

  std::array<ShortDistance, lanes> distances{too_long, too_long, too_long, too_long,
                                             too_long, too_long, too_long, too_long};
};

class TrunkLabels {
 public:
  explicit TrunkLabels(const Hierarchy& hierarchy);

  std::size_t bytes() const { return bytes_of(firsts_, blocks_, shared_) + is_needed_.size() / 8; }

  /// By the ancestors' depths. After the corner's own entry, the last block is `too_long`.
  const LabelBlock* label_of(CornerRank rank) const {
    return blocks_.data() + firsts_[rank - first_];
  }
  ShortDistance distance(CornerRank rank, std::uint32_t depth) const {
    return label_of(rank)[depth / LabelBlock::lanes].distances[depth % LabelBlock::lanes];
  }

  /// How many ancestors two corners share, each being its own too. `lower` is less than `upper`.
  std::uint32_t shared_ancestors(CornerRank lower, CornerRank upper) const {
    const int level = highest_bit(upper - lower);
    const std::uint16_t* const least = shared_.data() + std::size_t{count_} * level;
    return std::min(least[lower - first_], least[upper - first_ - (CornerRank{1} << level)]);
  }

  /// Whether a shortcut lies in the trunk, and is shorter than any way up by others.
  bool is_needed(std::size_t shortcut) const { return is_needed_[shortcut]; }

 private:
  void label(const Hierarchy& hierarchy, CornerRank rank);
  void tabulate_depths(const Hierarchy& hierarchy);

  CornerRank first_;
  CornerRank count_;
  std::vector<std::uint32_t> firsts_;
  Buffer<LabelBlock> blocks_;
  /// For each power of two, the least depth of so many corners from each on.
  std::vector<std::uint16_t> shared_;
  std::vector<bool> is_needed_;
};

}  // namespace gridroute::index
