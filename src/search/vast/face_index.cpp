#include "search/vast/face_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace gridroute {
namespace {

/// How many of the sorted values, at least one, are less than `limit`. It takes no branch on them,
/// which would be a coin toss.
std::uint32_t count_less(std::span<const int> values, int limit) {
  std::size_t first = 0;
  for (std::size_t size = values.size(); size > 1; size -= size / 2) {
    first += values[first + size / 2] < limit ? size / 2 : 0;
  }
  return static_cast<std::uint32_t>(first) + (values[first] < limit ? 1 : 0);
}

std::pair<int, int> order_of_face(const Face& face) { return {face.level, face.first_line}; }

}  // namespace

FaceIndex::FaceIndex(std::vector<Face> faces) : faces_(std::move(faces)) {
  std::ranges::stable_sort(faces_, {}, order_of_face);
  for (const Face& face : faces_)
    bounds_.insert(bounds_.end(), {face.first_line, face.last_line + 1});
  std::ranges::sort(bounds_);
  bounds_.erase(std::ranges::unique(bounds_).begin(), bounds_.end());
  fill_nodes();
  // From here on a face stands for the farthest reaching of those up to it on its level.
  for (std::size_t i = 1; i < faces_.size(); ++i) {
    const Face& before = faces_[i - 1];
    if (before.level != faces_[i].level || before.last_line < faces_[i].last_line) continue;
    faces_[i].last_line = before.last_line;
    faces_[i].obstacle = before.obstacle;
  }
}

template <class Visit>
void FaceIndex::for_each_node(std::uint32_t first_leaf, std::uint32_t end_leaf, Visit visit) const {
  std::size_t low = first_leaf + bounds_.size();
  std::size_t high = end_leaf + bounds_.size();
  for (; low < high; low /= 2, high /= 2) {
    if (low % 2 == 1) visit(low++);
    if (high % 2 == 1) visit(--high);
  }
}

void FaceIndex::fill_nodes() {
  struct Leaves {
    std::uint32_t first;
    std::uint32_t end;
  };
  std::vector<Leaves> leaves;
  leaves.reserve(faces_.size());
  begins_.resize(2 * bounds_.size() + 1);
  for (const Face& face : faces_) {
    const auto [first, end] = leaves.emplace_back(
        Leaves{count_less(bounds_, face.first_line), count_less(bounds_, face.last_line + 1)});
    for_each_node(first, end, [&](std::size_t node) { ++begins_[node]; });
    floors_ = std::max(floors_, static_cast<int>(std::bit_width(end - first)));
  }
  // Each list fills from its end, which leaves `begins_` at its beginning.
  std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
  levels_.resize(begins_.back());
  for (std::size_t i = faces_.size(); i-- > 0;) {
    for_each_node(leaves[i].first, leaves[i].end,
                  [&](std::size_t node) { levels_[--begins_[node]] = faces_[i].level; });
  }
}

FaceIndex::View FaceIndex::view(int line, int level) const {
  View view;
  if (bounds_.empty() || line < bounds_.front()) return view;
  std::size_t node = bounds_.size() + count_less(bounds_, line + 1) - 1;
  for (int floor = 0; floor < floors_; ++floor, node /= 2) {
    const std::span list(levels_.data() + begins_[node], levels_.data() + begins_[node + 1]);
    if (list.empty()) continue;
    const auto below = static_cast<int>(count_less(list, level));
    const int next = list[std::max(below, 1) - 1];
    view.next_level = std::max(view.next_level, below > 0 ? next : view.next_level);
    view.below += below;
    view.at_or_above += static_cast<int>(list.size()) - below;
  }
  return view;
}

std::uint32_t FaceIndex::obstacle_at(int line, int level) const {
  return std::prev(std::ranges::upper_bound(faces_, std::pair(level, line), {}, order_of_face))
      ->obstacle;
}

}  // namespace gridroute
