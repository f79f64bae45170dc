#include "search/zones/zone_search.hpp"

#include <algorithm>
#include <functional>

#include "base/effort.hpp"
#include "search/zones/staircases.hpp"

namespace gridroute::search {
namespace {

/// The links of `starts` that can lead to one of `arrivals`, so that no search floods a region in
/// vain.
std::vector<ZoneGraph::Link> departures_for(const ZoneGraph& graph, std::span<const Cell> starts,
                                            std::span<const ZoneGraph::Link> arrivals) {
  const auto region_of = [&](const ZoneGraph::Link& link) { return graph.region_of(link.node); };
  std::vector<ZoneGraph::Node> wanted(arrivals.size());
  std::ranges::transform(arrivals, wanted.begin(), region_of);
  std::ranges::sort(wanted);
  std::vector<ZoneGraph::Link> departures = graph.links_of(starts);
  std::erase_if(departures, [&](const ZoneGraph::Link& link) {
    return !std::ranges::binary_search(wanted, region_of(link));
  });
  return departures;
}

}  // namespace

Path ZoneSearch::find(const IndexedGrid& grid, Ends ends) {
  goals_.emplace(ends.goals);
  best_length_ = std::numeric_limits<std::int64_t>::max();
  best_path_.clear();

  const auto& obstacles = grid.obstacles();
  improve(ZoneGraph(obstacles, ends.goals), ends);
  if (std::ranges::any_of(ends.starts,
                          [&](Cell start) { return estimate(start) < best_length_; })) {
    improve(grid.zone_graph(), ends);
  }
  return best_path_.empty() ? Path{} : straightened(obstacles, best_path_);
}

void ZoneSearch::improve(const ZoneGraph& graph, Ends ends) {
  std::vector<Link> arrivals = graph.links_of(ends.goals);
  std::ranges::stable_sort(arrivals, {}, &Link::node);
  const std::vector<Link> departures = departures_for(graph, ends.starts, arrivals);
  begin(graph);
  for (Node i = 0; i < departures.size(); ++i) {
    reach(graph, departures[i].node, graph.length_of(departures[i]), graph.size() + i);
  }
  const Link* best = nullptr;
  for (Effort effort; !at_bound_.empty() || !heap_.empty(); effort.spend(100)) {
    const Entry entry = take_next();
    if (entry.bound >= best_length_) break;
    const Cell cell = graph.cell_of(entry.node);
    const std::int64_t distance = labels_[entry.node].distance;
    if (distance + estimate(cell) < entry.bound) continue;
    for (const Link& arrival : std::ranges::equal_range(arrivals, entry.node, {}, &Link::node)) {
      if (distance + graph.length_of(arrival) >= best_length_) continue;
      best_length_ = distance + graph.length_of(arrival);
      best = &arrival;
    }
    graph.for_each_neighbour(entry.node, [&](Node next) {
      reach(graph, next, distance + manhattan(cell, graph.cell_of(next)), entry.node);
    });
  }
  if (best != nullptr) best_path_ = trace(graph, departures, *best);
}

void ZoneSearch::begin(const ZoneGraph& graph) {
  if (++search_ == 0) {
    labels_ = {};
    search_ = 1;
  }
  labels_.grow_to(graph.size());
  bound_ = -1;
  at_bound_.clear();
  heap_.clear();
}

void ZoneSearch::reach(const ZoneGraph& graph, Node node, std::int64_t distance, Node parent) {
  Label& label = labels_[node];
  if (label.search == search_ && label.distance <= distance) return;
  label = {distance, parent, search_};
  const std::int64_t bound = distance + estimate(graph.cell_of(node));
  if (bound == bound_) {
    at_bound_.push_back(node);
  } else {
    heap_.push_back({bound, node});
    std::ranges::push_heap(heap_, std::less{});
  }
}

ZoneSearch::Entry ZoneSearch::take_next() {
  if (!at_bound_.empty()) {
    const Node node = at_bound_.back();
    at_bound_.pop_back();
    return {bound_, node};
  }
  std::ranges::pop_heap(heap_, std::less{});
  const Entry entry = heap_.back();
  heap_.pop_back();
  bound_ = entry.bound;
  return entry;
}

int ZoneSearch::estimate(Cell cell) const {
  return goals_->least(cell, [](Offset way) { return std::abs(way.rows) + std::abs(way.cols); });
}

Path ZoneSearch::trace(const ZoneGraph& graph, std::span<const Link> departures,
                       const Link& arrival) const {
  std::vector<Node> nodes{arrival.stop};
  Node node = arrival.node;
  for (; node < graph.size(); node = labels_[node].parent) nodes.push_back(node);
  const Link& departure = departures[node - graph.size()];
  nodes.push_back(departure.stop);
  std::ranges::reverse(nodes);

  Path path{departure.end};
  extend(path, departure.foot);
  for (const Node next : nodes) graph.walk(path, graph.cell_of(next), next);
  graph.walk(path, arrival.foot, arrival.stop);
  extend(path, arrival.end);
  return path;
}

}  // namespace gridroute::search
