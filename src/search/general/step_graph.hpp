// What the general search knows of a question: nodes, the steps between them, and an objective.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "grid/moves/direction.hpp"
#include "gridroute/rule.hpp"
#include "search/general/ranking.hpp"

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
  /// Those that the first step may have, and the last.
  DirectionSet leave = every_direction;
  DirectionSet arrive = every_direction;
  /// The direction before the first step.
  Direction facing = no_direction;
  /// A search need not look at routes that cost more.
  double max_cost = std::numeric_limits<double>::infinity();

  bool has_headings() const { return leave != every_direction || arrive != every_direction; }
  /// Whether a best route may have to go back over ground that a better way to a node has covered:
  /// to turn round for a heading, or having come out of a link that spares it turning at its start.
  bool may_retrace(DirectionSet directions) const {
    return has_headings() || (facing != no_direction && (directions & set_of(no_direction)) != 0);
  }
  bool may_arrive(Direction direction) const { return (arrive & set_of(direction)) != 0; }
  /// If there is just one.
  std::optional<Direction> only_arrival() const {
    if (!std::has_single_bit(arrive)) return std::nullopt;
    return static_cast<Direction>(std::countr_zero(arrive));
  }
  /// Whether it matters in which direction a route enters a node.
  bool is_directed() const { return minimize != Minimize::cost || bend_cost > 0 || has_headings(); }

  Score after_bends(Score score, int bends) const {
    return {score.cost + bends * bend_cost, score.bends + bends};
  }
};

/// Whether one route is wanted, or one for each goal.
enum class Wanted : std::uint8_t { any_goal, each_goal };

template <class Node>
struct Walk {
  Node start;
  std::vector<Step<Node>> steps;
};

}  // namespace gridroute::search
