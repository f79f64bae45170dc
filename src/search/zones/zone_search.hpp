// The shortest route with four moves, by A* on the zone graph, in time that depends on the number
// of zones and not on the area. The ends are linked to the graph for each question, so threads
// share it. A route that passes no subgoal is found first, on a small graph of the goals.
// Memory: 16 bytes a node.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "grid/goal_boxes.hpp"
#include "index/indexed_grid.hpp"
#include "index/zones/zone_graph.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class ZoneSearch {
 public:
  static constexpr Needs supports =
      any_ends + Needs{Need::four_moves, Need::least_cost, Need::max_cost};

  /// A diagonal leg of the path stands for a staircase that begins with a change of row.
  Path find(const IndexedGrid& grid, Ends ends);

 private:
  using Node = ZoneGraph::Node;
  using Link = ZoneGraph::Link;

  struct Label {
    std::int64_t distance;
    /// From the graph's size up, it counts the links of the starts.
    Node parent;
    /// The label is void unless this is the present search's.
    std::uint32_t search;
  };

  struct Entry {
    /// No route through the node is shorter.
    std::int64_t bound;
    Node node;

    bool operator<(const Entry& other) const {
      return bound != other.bound ? bound > other.bound : node > other.node;
    }
  };

  /// Replaces the best route if `graph` has a shorter one.
  void improve(const ZoneGraph& graph, Ends ends);
  void begin(const ZoneGraph& graph);
  void reach(const ZoneGraph& graph, Node node, std::int64_t distance, Node parent);
  Entry take_next();
  /// The distance to the boxes round the goals.
  int estimate(Cell cell) const;
  Path trace(const ZoneGraph& graph, std::span<const Link> departures, const Link& arrival) const;

  Buffer<Label> labels_;
  std::uint32_t search_ = 0;
  /// Most edges lead towards the goal and keep the bound. Those nodes skip the heap, latest first.
  std::int64_t bound_ = 0;
  std::vector<Node> at_bound_;
  std::vector<Entry> heap_;

  std::optional<GoalBoxes> goals_;
  std::int64_t best_length_ = 0;
  Path best_path_;
};

}  // namespace gridroute::search
