// A k-d tree of cells, such as a question's ends. With it, finding which of them each zone holds
// does not take time for every pair.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "grid/grid_model.hpp"
#include "index/zones/octagon.hpp"

namespace gridroute::explain {

class CellTree {
 public:
  /// Gets a cell's place in the list, and says whether the cell leaves the tree.
  using Visitor = std::function<bool(std::size_t place)>;

  explicit CellTree(std::span<const Cell> cells);

  void visit_within(const Octagon& area, const Visitor& visit) {
    visit_within(nodes_, area, visit);
  }
  /// A cell that stays may be visited more than once.
  void visit_within(const Zone& zone, const GridModel& grid, const Visitor& visit);

 private:
  /// The root of a stretch of nodes is the one in its middle.
  struct Node {
    Cell cell;
    std::size_t place;
    bool gone = false;
    /// Of its subtree.
    bool all_gone = false;
    Window box{};
  };

  void arrange(std::span<Node> nodes);
  /// True if all of `nodes` are gone.
  bool visit_within(std::span<Node> nodes, const Octagon& area, const Visitor& visit);

  std::vector<Node> nodes_;
  Effort effort_;
};

}  // namespace gridroute::explain
