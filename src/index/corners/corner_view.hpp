// How the two ends of a route join a `CornerGraph`.
#pragma once

#include <span>
#include <vector>

#include "index/corners/corner_graph.hpp"
#include "index/corners/tidy_path.hpp"

namespace gridroute::index {

/// What one end sees. It looks through *doors*: its own cell, and in a notch the corners next to
/// it.
class CornerView {
 public:
  struct Door {
    Cell cell;
    /// In `links()`, the place after its last one.
    std::size_t links = 0;
  };

  void look_from(const CornerGraph& graph, Cell end);

  Cell end() const { return doors_.front().cell; }
  std::span<const Door> doors() const { return doors_; }
  /// To the corners in view. A corner may have several.
  std::span<const CornerLink> links() const { return links_; }
  /// The door through which the shortest link to a corner leads.
  Cell door_to(Corner corner) const;

 private:
  void look_through(const CornerGraph& graph, Cell door, Distance distance);

  std::vector<Door> doors_;
  std::vector<CornerLink> links_;
  std::vector<Cell> in_view_;
};

/// What a search of the graph begins and ends with.
class CornerEnds {
 public:
  /// A route as short as across open ground, if one is found without looking round. That holds for
  /// each of at most one bend.
  std::optional<Path> open_way(const CornerGraph& graph, Cell start, Cell goal);
  /// For ends without that. `graph` must outlive all further use of them.
  void look_from(const CornerGraph& graph, Cell start, Cell goal);

  const CornerView& start() const { return start_; }
  const CornerView& goal() const { return goal_; }

  /// The length of the shortest way through doors alone, or `unreached`.
  Distance direct_length() const { return direct_length_; }
  /// That way; empty if there is none.
  Path direct_path();

  /// The route by way of these two corners. `add_middle` takes a `TidyPath` from one to the other.
  template <class AddMiddle>
  Path path_through(Corner first, Corner last, AddMiddle add_middle) {
    leave_by(start_.door_to(first), (*graph_)[first]);
    add_middle(path_);
    const Cell door = goal_.door_to(last);
    path_.add_way(door, true);
    return arrival();
  }

 private:
  void leave_by(Cell door, Cell next);
  Path arrival();

  const CornerGraph* graph_ = nullptr;
  CornerView start_;
  CornerView goal_;
  Distance direct_length_ = unreached;
  Cell first_door_;
  Cell last_door_;
  TidyPath path_;
};

}  // namespace gridroute::index
