#include "index/hierarchy/elimination.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridroute::index {
namespace {

/// The corners by a small key. Of those with the least, the one that has waited longest goes first,
/// so that a chain is halved again and again rather than eaten from one end.
class TurnQueue {
 public:
  explicit TurnQueue(Corner corners) : tickets_(corners) {}

  /// Any earlier key of the corner lapses.
  void push(Corner corner, std::size_t key) {
    if (key >= lines_.size()) lines_.resize(key + 1);
    lines_[key].waiting.emplace_back(corner, ++tickets_[corner]);
    least_ = std::min(least_, key);
  }
  void remove(Corner corner) { ++tickets_[corner]; }

  /// It must not be empty.
  Corner pop() {
    while (true) {
      while (lines_[least_].served == lines_[least_].waiting.size()) ++least_;
      const auto [corner, ticket] = lines_[least_].waiting[lines_[least_].served++];
      if (ticket == tickets_[corner]) return corner;
    }
  }

 private:
  struct Line {
    std::vector<std::pair<Corner, std::uint32_t>> waiting;
    std::size_t served = 0;
  };

  std::vector<Line> lines_;
  std::vector<std::uint32_t> tickets_;
  std::size_t least_ = 0;
};

class Eliminator {
 public:
  Eliminator(const CornerGraph& graph, Work most)
      : most_(most), nodes_(graph.size()), is_marked_(graph.size()), queue_(graph.size()) {
    pool_.reserve(8 * graph.link_count());
    for (Corner corner = 0; corner < graph.size(); ++corner, effort_.spend(30)) {
      make_room(nodes_[corner], graph.onward(corner, 0).size());
      for (const CornerLink link : graph.onward(corner, 0)) {
        if (std::exchange(is_marked_[link.to], 1) == 0) add(nodes_[corner], link.to);
      }
      mark(neighbours_of(corner), 0);
      enqueue(corner);
    }
  }

  std::optional<Elimination> run() && {
    while (result_.order.size() < nodes_.size()) {
      const Corner corner = queue_.pop();
      if (static_cast<double>(effort_.spent()) + work_ahead(nodes_[corner].size) >
          static_cast<double>(most_))
        return std::nullopt;
      take_out(corner);
    }
    return std::move(result_);
  }

 private:
  struct Node {
    /// Its neighbours in the pool.
    std::uint32_t first = 0;
    std::uint32_t size = 0;
    std::uint32_t room = 0;
    /// The longest chain of neighbours that have gone before it.
    std::uint32_t level = 0;
  };

  /// Estimates the work that is left, if the next corner has this `degree`. Once even that is high,
  /// the rest is a mesh, which takes its links to the power of 1.5 as a planar graph does. Before
  /// that, it may yet turn out to be a tree.
  double work_ahead(std::uint32_t degree) const {
    constexpr std::uint32_t least_in_a_mesh = 16;
    const double links = static_cast<double>(nodes_.size() - result_.order.size()) * degree;
    return degree < least_in_a_mesh ? links : 0.45 * links * std::sqrt(links);
  }

  std::span<Corner> neighbours_of(Corner corner) {
    return {pool_.data() + nodes_[corner].first, nodes_[corner].size};
  }
  void mark(std::span<const Corner> corners, std::uint8_t mark) {
    for (const Corner corner : corners) is_marked_[corner] = mark;
  }
  void add(Node& node, Corner neighbour) { pool_[node.first + node.size++] = neighbour; }

  void make_room(Node& node, std::size_t more) {
    if (node.size + more <= node.room) return;
    const std::uint32_t old = std::exchange(node.first, static_cast<std::uint32_t>(pool_.size()));
    node.room = static_cast<std::uint32_t>(2 * (node.size + more));
    pool_.append(node.room, 0);
    std::copy_n(pool_.data() + old, node.size, pool_.data() + node.first);
  }

  /// The level keeps the tree shallow, and so the labels short.  Benchmark: batches.
  void enqueue(Corner corner) {
    queue_.push(corner, nodes_[corner].size + nodes_[corner].level / 3);
  }

  void record(Corner corner, std::span<const Corner> neighbours) {
    effort_.spend(std::ssize(neighbours) * std::ssize(neighbours) / 2);
    result_.order.push_back(corner);
    for (const Corner neighbour : neighbours) result_.neighbours.push_back(neighbour);
    result_.firsts.push_back(static_cast<std::uint32_t>(result_.neighbours.size()));
  }

  /// Leaves a corner only its neighbours that are not marked. False if there are none.
  bool keep_unmarked(Corner corner) {
    const std::span neighbours = neighbours_of(corner);
    effort_.spend(40 + std::ssize(neighbours));
    std::uint32_t kept = 0;
    for (const Corner neighbour : neighbours) {
      neighbours[kept] = neighbour;
      kept += 1 - is_marked_[neighbour];
    }
    nodes_[corner].size = kept;
    return kept > 0;
  }

  /// Makes a clique of the corner's neighbours. Each first drops its links to the others, so that
  /// all of them can be added without looking for those that it has.
  void take_out(Corner corner) {
    const std::span neighbours = neighbours_of(corner);
    record(corner, neighbours);
    mark(neighbours, 1);
    is_marked_[corner] = 1;
    // A neighbour that has no others goes too, since it adds no link.
    clique_.resize(neighbours.size());
    const auto staying_end =
        std::ranges::partition_copy(neighbours, clique_.begin(), clique_.rbegin(),
                                    [this](Corner each) { return keep_unmarked(each); })
            .out1;
    const std::size_t staying = staying_end - clique_.begin();
    mark(clique_, 0);
    std::uint32_t level = nodes_[corner].level + 1;
    for (; clique_.size() > staying; ++level) {
      const Corner twin = clique_.back();
      clique_.pop_back();
      record(twin, clique_);
      queue_.remove(twin);
    }
    for (std::size_t i = 0; i < staying; ++i) {
      Node& node = nodes_[clique_[i]];
      make_room(node, staying);
      Corner* const added = pool_.data() + node.first + node.size;
      std::ranges::copy(clique_, added);
      added[i] = clique_.back();
      node.size += static_cast<std::uint32_t>(staying - 1);
      node.level = std::max(node.level, level);
      enqueue(clique_[i]);
    }
  }

  Work most_;
  Effort effort_;
  std::vector<Node> nodes_;
  List<Corner> pool_;
  std::vector<std::uint8_t> is_marked_;
  TurnQueue queue_;
  std::vector<Corner> clique_;
  Elimination result_;
};

}  // namespace

std::optional<Elimination> eliminate(const CornerGraph& graph, Work most) {
  return Eliminator(graph, most).run();
}

}  // namespace gridroute::index
