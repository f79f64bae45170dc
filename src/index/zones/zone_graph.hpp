// A sparse graph that holds a shortest four-move route round the zones, after Clarkson, Kapoor and
// Vaidya. Such a route turns back only at a *subgoal*: a cell just beyond a zone's tip or corner.
// From one subgoal to the next it can go straight to a *stop*, along a *track*, and straight on.
// There are two kinds of track:
// - A cut is the median column of the subgoals, with a stop for each whose row is free that far.
//   The subgoals on either side are cut in the same way. It serves pairs with nothing between them.
// - A slope is the stairs along a diagonal face, with a stop wherever a subgoal's ray meets it.
// Each edge is a free walk as long as the Manhattan distance between its nodes.
// Time and memory: up to K log K stops for K zones, and about a ray for each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/path.hpp"
#include "index/zones/obstacles.hpp"

namespace gridroute::index {

class ZoneGraph {
 public:
  /// The subgoals come first, then the stops.
  using Node = std::uint32_t;

  /// A way between an end and a node: straight to `foot`, along a track to `stop`, and straight on
  /// if the node is not that stop.
  struct Link {
    Cell end;
    Cell foot;
    Node stop;
    Node node;
  };

  /// As `Obstacles`.
  static constexpr bool patchable = false;

  /// The graph of a grid's zones. `obstacles` must outlive it.
  explicit ZoneGraph(const Obstacles& obstacles);
  /// The graph whose subgoals are `cells`. It holds the routes to them that pass no zone's subgoal.
  ZoneGraph(const Obstacles& obstacles, std::span<const Cell> cells);

  std::size_t bytes() const {
    return bytes_of(subgoals_, columns_, stops_, spoke_begins_, spokes_, regions_);
  }
  Node size() const { return first_stop() + static_cast<Node>(stops_.size()); }
  Cell cell_of(Node node) const { return node < first_stop() ? subgoals_[node] : stop(node).cell; }
  /// The same for all nodes that edges join, and only for those.
  Node region_of(Node node) const {
    return regions_[node < first_stop() ? node : stop(node).subgoal];
  }

  template <class Visit>
  void for_each_neighbour(Node node, Visit visit) const {
    if (node < first_stop()) {
      for (Node i = spoke_begins_[node]; i < spoke_begins_[node + 1]; ++i) visit(spokes_[i]);
      return;
    }
    visit(stop(node).subgoal);
    if (stop(node).joins_previous) visit(node - 1);
    if (stop(node).joins_next) visit(node + 1);
  }

  /// The links of each of `ends`, which are free. The graph does not change.
  std::vector<Link> links_of(std::span<const Cell> ends) const;
  std::int64_t length_of(const Link& link) const;

  /// Extends `path` to `cell` by one edge or part of a link: straight, or along the track of
  /// `node`.
  void walk(Path& path, Cell cell, Node node) const;

 private:
  struct Stop {
    Cell cell;
    Node subgoal;
    /// The face that the track runs along, clockwise. A cut counts as an east face.
    Heading side;
    bool joins_previous = false;
    bool joins_next = false;
  };

  /// A cell that is a subgoal if it is free, and the sloping faces that end beside it.
  struct Candidate {
    Cell cell;
    FaceSet slopes{};
  };

  /// A subgoal and the free stretch of its row.
  struct Member {
    Node subgoal;
    Span run;
  };

  ZoneGraph(const Obstacles& obstacles, std::vector<Candidate> candidates);
  static std::vector<Candidate> candidates_of(const Obstacles& obstacles);
  static std::vector<Candidate> candidates_at(std::span<const Cell> cells);

  Node first_stop() const { return static_cast<Node>(subgoals_.size()); }
  const Stop& stop(Node node) const { return stops_[node - first_stop()]; }

  static bool precedes(const Stop& a, const Stop& b);
  static bool on_one_track(const Stop& a, const Stop& b);
  /// The steps or stairs for which the track is free after `from`.
  int free_after(const Stop& from) const;
  static void add_slope_stops(Node subgoal, Cell cell, FaceSet faces, std::vector<Stop>& stops);
  static void add_ray_stops(Node subgoal, Cell from, Heading heading, const Ray& ray,
                            std::vector<Stop>& stops);

  std::vector<Member> add_subgoals(std::vector<Candidate> candidates);
  void shoot_columns();
  void add_cuts(std::span<Member> members, std::span<const int> columns);
  void join_stops();
  void add_spokes();
  void find_regions();

  std::vector<Stop> feet_of(Cell end) const;

  const Obstacles& obstacles_;
  std::vector<Cell> subgoals_;
  /// The subgoals' columns, sorted. The middle one of a range is its cut.
  std::vector<int> columns_;
  /// Track by track, in order along each.
  std::vector<Stop> stops_;
  /// The stops of each subgoal that lead anywhere.
  std::vector<Node> spoke_begins_;
  std::vector<Node> spokes_;
  /// For each subgoal, the first that it is joined to.
  std::vector<Node> regions_;
};

}  // namespace gridroute::index
