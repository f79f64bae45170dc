#include "index/hubs/hub_choice.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <utility>

namespace gridroute::index {
namespace {

/// Trees from which each chosen hub cuts the lines that pass it.
class SampleTrees {
 public:
  SampleTrees(List<TreeNode> nodes, WallCorner corners, Effort& effort)
      : nodes_(std::move(nodes)),
        family_(nodes_.size()),
        first_node_(corners, none),
        lines_through_(corners),
        effort_(effort) {
    for (auto node = static_cast<std::uint32_t>(nodes_.size()); node-- > 0; effort_.spend(15)) {
      const auto [corner, parent] = nodes_[node];
      Family& family = family_[node];
      family.next_of_corner = std::exchange(first_node_[corner], node);
      if (parent == none) continue;
      family.next_sibling = std::exchange(family_[parent].first_child, node);
      family_[parent].size += family.size;
      lines_through_[corner] += family.size;
      ++lines_;
    }
  }

  std::int64_t lines() const { return lines_; }
  /// Those from a corner's own tree do not count: it would owe them to having been sampled.
  std::int64_t lines_through(WallCorner corner) const { return lines_through_[corner]; }

  void cut_at(WallCorner corner) {
    for (std::uint32_t node = first_node_[corner]; node != none;
         node = family_[node].next_of_corner) {
      const std::uint32_t size = family_[node].size;
      if (size == 0) continue;
      for (std::uint32_t above = nodes_[node].parent; above != none; above = nodes_[above].parent)
        shrink(above, size);
      clear_below(node);
    }
  }

 private:
  static constexpr std::uint32_t none = TreeNode::no_parent;

  struct Family {
    /// The nodes that are left at and below it.
    std::uint32_t size = 1;
    std::uint32_t first_child = none;
    std::uint32_t next_sibling = none;
    std::uint32_t next_of_corner = none;
  };

  void shrink(std::uint32_t node, std::uint32_t by) {
    effort_.spend(8);
    family_[node].size -= by;
    if (nodes_[node].parent != none) lines_through_[nodes_[node].corner] -= by;
  }

  void clear_below(std::uint32_t top) {
    for (waiting_.assign(1, top); !waiting_.empty();) {
      const std::uint32_t node = waiting_.back();
      waiting_.pop_back();
      shrink(node, family_[node].size);
      lines_ -= static_cast<int>(nodes_[node].parent != none);
      for (std::uint32_t child = family_[node].first_child; child != none;
           child = family_[child].next_sibling) {
        if (family_[child].size > 0) waiting_.push_back(child);
      }
    }
  }

  List<TreeNode> nodes_;
  std::vector<Family> family_;
  std::vector<std::uint32_t> first_node_;
  std::vector<std::int64_t> lines_through_;
  std::int64_t lines_ = 0;
  std::vector<std::uint32_t> waiting_;
  Effort& effort_;
};

/// The corners that are no hubs yet, in an order whose every beginning is spread over the grid.
std::vector<WallCorner> candidates_of(const HubForest& forest, WallCorner corners) {
  constexpr double golden_section = 0.618;
  auto stride = static_cast<std::uint64_t>(corners * golden_section);
  while (std::gcd(stride, corners) != 1) ++stride;
  std::vector<WallCorner> candidates;
  // Each round begins elsewhere.
  for (std::uint64_t turn = 0, at = forest.nodes().size(); turn < corners; ++turn) {
    at = (at + stride) % corners;
    if (!forest.is_hub(at)) candidates.push_back(at);
  }
  return candidates;
}

}  // namespace

std::vector<WallCorner> choose_hubs(HubForest& forest, WallCorner corners, Effort& effort) {
  // A round samples so many nodes for each corner, and covers all but one in so many of their
  // lines. Benchmark: any_angle (after prepare).
  constexpr std::size_t nodes_a_corner = 16;
  constexpr int lines_for_each_left = 4;
  std::vector<WallCorner> candidates = candidates_of(forest, corners);
  List<TreeNode> nodes;
  for (const WallCorner root : candidates) {
    if (nodes.size() >= nodes_a_corner * corners) break;
    forest.try_hub(root, nodes);
  }
  SampleTrees trees(std::move(nodes), corners, effort);
  if (trees.lines() == 0) return candidates;

  // Counts only fall, so one that is still right at the top of the heap is the greatest.
  std::priority_queue<std::pair<std::int64_t, WallCorner>> best;
  for (const WallCorner corner : candidates) best.emplace(trees.lines_through(corner), corner);
  std::vector<WallCorner> hubs;
  for (const std::int64_t enough = trees.lines() / lines_for_each_left; trees.lines() > enough;) {
    effort.spend(60);
    const auto [lines, corner] = best.top();
    best.pop();
    if (lines == trees.lines_through(corner)) {
      hubs.push_back(corner);
      trees.cut_at(corner);
    } else {
      best.emplace(trees.lines_through(corner), corner);
    }
  }
  return hubs;
}

}  // namespace gridroute::index
