// What the general search knows of a question: nodes, the steps between them, and an objective.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/moves/direction.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::search {

/// Nodes need not be cells, and a step need not have one that leads back, or cost the same as that.
/// A node has at most one step in each direction, and any number with `no_direction`.
template <class T>
concept StepGraph =
    requires(const T graph, typename T::Node node, Direction direction,
             void (*visit)(Step<typename T::Node>), std::span<const typename T::Node> goals) {
      // What the numbering of the nodes is reset with.
      graph.extent();
      // It holds `no_direction` if a step may have that.
      { graph.directions() } -> std::same_as<DirectionSet>;
      // If the next step goes this way, it leads back to where the last one began.
      { graph.reverse(direction) } -> std::same_as<Direction>;
      graph.for_each_step(node, every_direction, visit);
      // Given the goals and the direction to arrive in.
      {
        graph.heuristic(goals, std::optional(direction))(node, direction)
      } -> std::same_as<Estimate>;
    };

/// A `Rule`'s aims, in a graph's own directions and units.
struct Objective {
  Minimize minimize = Minimize::cost;
  double bend_cost = 0;
  std::optional<Direction> leave{};
  std::optional<Direction> arrive{};

  /// Whether it matters in which direction a route enters a node.
  bool is_directed() const {
    return minimize != Minimize::cost || bend_cost > 0 || leave || arrive;
  }
};

/// Whether one route is wanted, or one for each goal.
enum class Wanted : std::uint8_t { any_goal, each_goal };

template <class Node>
struct Walk {
  /// The start, each node at which the direction changes, and the goal.
  std::vector<Node> waypoints() const {
    std::vector<Node> nodes{start};
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const bool goes_on = i + 1 < steps.size() && steps[i].direction != no_direction &&
                           steps[i + 1].direction == steps[i].direction;
      if (!goes_on) nodes.push_back(steps[i].to);
    }
    return nodes;
  }

  Node start;
  std::vector<Step<Node>> steps;
};

}  // namespace gridroute::search
