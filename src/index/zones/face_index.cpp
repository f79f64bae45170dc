#include "index/zones/face_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

#include "base/effort.hpp"

namespace gridroute::index {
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
  Effort effort;
  std::ranges::stable_sort(faces_, effort.comparing(), order_of_face);
  if (faces_.empty()) return;
  choose_bounds();
  fill_nodes();
  // From here on a face stands for the farthest reaching of those up to it on its level.
  for (std::size_t i = 1; i < faces_.size(); ++i) {
    const Face& before = faces_[i - 1];
    if (before.level != faces_[i].level || before.last_line < faces_[i].last_line) continue;
    faces_[i].last_line = before.last_line;
    faces_[i].obstacle = before.obstacle;
  }
}

void FaceIndex::Fringe::add(const Face& face) {
  levels.at(size) = face.level;
  first_lines.at(size) = face.first_line;
  end_lines.at(size++) = face.last_line + 1;
}

// Masks stand in for branches, so that compilers use vector instructions.
FaceIndex::View FaceIndex::Fringe::view(int line, int level) const {
  constexpr int none = View{}.next_level;
  View view;
  for (std::size_t i = 0; i < capacity; ++i) {
    const int crosses = -int{first_lines[i] <= line} & -int{line < end_lines[i]};
    const int below = crosses & -int{levels[i] < level};
    view.next_level = std::max(view.next_level, (levels[i] & below) | (none & ~below));
    view.below -= below;
    view.at_or_above -= crosses & ~below;
  }
  return view;
}

void FaceIndex::choose_bounds() {
  std::vector<int> ends;
  ends.reserve(2 * faces_.size());
  for (const Face& face : faces_) ends.insert(ends.end(), {face.first_line, face.last_line + 1});
  Effort effort;
  std::ranges::sort(ends, effort.comparing());
  for (std::size_t i = 0; i < ends.size(); i += Fringe::capacity) bounds_.push_back(ends[i]);
  bounds_.push_back(ends.back());
  bounds_.erase(std::ranges::unique(bounds_).begin(), bounds_.end());
}

FaceIndex::Leaves FaceIndex::trim(const Face& face) {
  const std::uint32_t first = count_less(bounds_, face.first_line);
  const std::uint32_t end = count_less(bounds_, face.last_line + 2) - 1;
  if (bounds_[first] != face.first_line) fringes_[first - 1].add(face);
  if (end < first) return {first, first};
  if (bounds_[end] != face.last_line + 1) fringes_[end].add(face);
  return {first, end};
}

template <class Visit>
void FaceIndex::for_each_node(Leaves leaves, Visit visit) const {
  std::size_t low = leaves.first + bounds_.size();
  std::size_t high = leaves.end + bounds_.size();
  for (; low < high; low /= 2, high /= 2) {
    if (low % 2 == 1) visit(low++);
    if (high % 2 == 1) visit(--high);
  }
}

void FaceIndex::fill_nodes() {
  fringes_.resize(bounds_.size());
  std::vector<Leaves> leaves;
  leaves.reserve(faces_.size());
  begins_.resize(2 * bounds_.size() + 1);
  Effort effort;
  for (const Face& face : faces_) {
    effort.spend(200);
    const Leaves whole = leaves.emplace_back(trim(face));
    for_each_node(whole, [&](std::size_t node) { ++begins_[node]; });
    floors_ = std::max(floors_, static_cast<int>(std::bit_width(whole.end - whole.first)));
  }
  // Each list fills from its end, which leaves `begins_` at its beginning.
  std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
  levels_.resize(begins_.back());
  for (std::size_t i = faces_.size(); i-- > 0;) {
    effort.spend(100);
    for_each_node(leaves[i], [&](std::size_t node) { levels_[--begins_[node]] = faces_[i].level; });
  }
}

FaceIndex::View FaceIndex::view(int line, int level) const {
  if (bounds_.empty() || line < bounds_.front()) return {};
  const std::size_t leaf = count_less(bounds_, line + 1) - 1;
  View view = fringes_[leaf].view(line, level);
  std::size_t node = bounds_.size() + leaf;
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

}  // namespace gridroute::index
