#include "index/corners/corner_view.hpp"

#include <algorithm>

#include "base/cpu.hpp"

namespace gridroute::index {

void CornerView::look_from(const CornerGraph& graph, Cell end) {
  doors_.clear();
  links_.clear();
  look_through(graph, end, 0);
  if (graph.finder().moves() == Moves::four) return;
  for (const Heading heading : straight_headings) {
    if (leads_out_of_a_notch(graph.finder().free(), end, step_of(heading)))
      look_through(graph, end + step_of(heading), graph.octile().straight);
  }
}

[[GRIDROUTE_NOINLINE]] void CornerView::look_through(const CornerGraph& graph, Cell door,
                                                     Distance distance) {
  in_view_.clear();
  graph.finder().look_around(door, in_view_);
  run_vectorized([&] {
    for (const Cell cell : in_view_) {
      CornerLink link = graph.link(cell - door, graph.finder().corner_at(cell));
      link.length += static_cast<std::uint32_t>(distance);
      links_.push_back(link);
    }
  });
  doors_.push_back({door, links_.size()});
}

Cell CornerView::door_to(Corner corner) const {
  if (doors_.size() == 1) return end();
  const auto link = std::ranges::min_element(links_, {}, [corner](CornerLink each) {
    return each.to == corner ? Distance{each.length} : unreached;
  });
  const std::size_t place = link - links_.begin();
  return std::ranges::upper_bound(doors_, place, {}, &Door::links)->cell;
}

std::optional<Path> CornerEnds::open_way(const CornerGraph& graph, Cell start, Cell goal) {
  const CornerFinder& finder = graph.finder();
  const bool forwards = finder.reaches(start, goal);
  if (!forwards && !finder.has_elbow(start, finder.elbow_bends(start, goal)[1], goal))
    return std::nullopt;
  path_.begin(finder, start);
  path_.add_way(goal, !forwards);
  return path_.waypoints();
}

void CornerEnds::look_from(const CornerGraph& graph, Cell start, Cell goal) {
  graph_ = &graph;
  start_.look_from(graph, start);
  goal_.look_from(graph, goal);
  direct_length_ = unreached;
  const OctileOf<Distance>& octile = graph.octile();
  for (const CornerView::Door& first : start_.doors()) {
    for (const CornerView::Door& last : goal_.doors()) {
      if (first.cell == start && last.cell == goal) continue;
      const Distance length =
          octile(first.cell - start) + octile(last.cell - first.cell) + octile(goal - last.cell);
      if (length >= direct_length_ || !graph.finder().reaches(first.cell, last.cell)) continue;
      direct_length_ = length;
      first_door_ = first.cell;
      last_door_ = last.cell;
    }
  }
}

Path CornerEnds::direct_path() {
  if (direct_length_ == unreached) return {};
  leave_by(first_door_, last_door_);
  return arrival();
}

void CornerEnds::leave_by(Cell door, Cell next) {
  path_.begin(graph_->finder(), start_.end());
  path_.add_leg(door);
  path_.add_way(next, false);
}

Path CornerEnds::arrival() {
  path_.add_leg(goal_.end());
  return path_.waypoints();
}

}  // namespace gridroute::index
