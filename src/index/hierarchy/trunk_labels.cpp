#include "index/hierarchy/trunk_labels.hpp"

#include <bit>

#include "base/cpu.hpp"

namespace gridroute::index {

TrunkLabels::TrunkLabels(const Hierarchy& hierarchy)
    : first_(hierarchy.first_trunk()),
      count_(hierarchy.size() - first_),
      firsts_{0},
      is_needed_(hierarchy.shortcut_count()) {
  for (CornerRank rank = first_; rank < hierarchy.size(); ++rank)
    firsts_.push_back(firsts_.back() + LabelBlock::count_for(hierarchy.depth_of(rank) + 1));
  blocks_ = Buffer<LabelBlock>(firsts_.back());
  run_vectorized([&] {
    Effort effort;
    for (CornerRank rank = hierarchy.size(); rank-- > first_;) {
      effort.spend(50 + 2 * Work{hierarchy.depth_of(rank)});
      label(hierarchy, rank);
    }
    tabulate_depths(hierarchy);
  });
}

void TrunkLabels::label(const Hierarchy& hierarchy, CornerRank rank) {
  const std::uint32_t depth = hierarchy.depth_of(rank);
  LabelBlock* const own = blocks_.data() + firsts_[rank - first_];
  std::fill_n(own, LabelBlock::count_for(depth + 1), LabelBlock{});
  own[depth / LabelBlock::lanes].distances[depth % LabelBlock::lanes] = 0;
  for (const Shortcut& shortcut : hierarchy.shortcuts_of(rank)) {
    const std::uint32_t its_depth = hierarchy.depth_of(shortcut.to);
    if (distance(rank, its_depth) <= shortcut.length) continue;
    is_needed_[hierarchy.number_of(shortcut)] = true;
    const LabelBlock* const onward = label_of(shortcut.to);
    const ShortDistance length = shortcut.length;
    for (std::uint32_t block = 0; block < LabelBlock::count_for(its_depth + 1); ++block)
      own[block].shorten(onward[block], length);
  }
}

/// Between two corners in order of rank lies a child of their last common ancestor, and none
/// higher.
void TrunkLabels::tabulate_depths(const Hierarchy& hierarchy) {
  const int levels = static_cast<int>(std::bit_width(count_));
  shared_.resize(std::size_t{count_} * levels);
  for (CornerRank i = 0; i < count_; ++i)
    shared_[i] = static_cast<std::uint16_t>(hierarchy.depth_of(first_ + i));
  for (int level = 1; level < levels; ++level) {
    std::uint16_t* const least = shared_.data() + std::size_t{count_} * level;
    const std::uint16_t* const halves = least - count_;
    const std::size_t half = std::size_t{1} << (level - 1);
    for (std::size_t i = 0; i + half < count_; ++i)
      least[i] = std::min(halves[i], halves[i + half]);
  }
}

}  // namespace gridroute::index
