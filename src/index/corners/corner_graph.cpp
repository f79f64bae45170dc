#include "index/corners/corner_graph.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/list.hpp"

namespace gridroute::index {
namespace {

template <class Item>
void sort_without_repeats(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
}

/// For two sorted lists, calls `gone` with each corner of only the first, and `come` with each of
/// only the second.
template <class Gone, class Come>
void for_each_difference(std::span<const Corner> before, std::span<const Corner> after, Gone gone,
                         Come come) {
  auto next = after.begin();
  for (const Corner corner : before) {
    for (; next != after.end() && *next < corner; ++next) come(*next);
    if (next != after.end() && *next == corner) {
      ++next;
    } else {
      gone(corner);
    }
  }
  std::for_each(next, after.end(), come);
}

/// The cells whose standing a change may alter, which are those beside it.
struct Disturbance {
  Disturbance(std::span<const Cell> changed, Shape shape) {
    const auto around = [shape](Cell cell) { return Window::around({&cell, 1}).grown(1, shape); };
    for (const Cell cell : changed)
      around(cell).for_each_cell([&](Cell near) { cells.push_back(near); });
    sort_without_repeats(cells);
    std::ranges::set_difference(cells, changed, std::back_inserter(rim));
  }

  /// Adds the corners that have, or may have, a link across any of the cells.
  void list_affected(const CornerFinder& finder, std::vector<Corner>& corners) const {
    Effort effort;
    for (const Cell cell : cells) {
      if (finder.is_corner(cell)) corners.push_back(finder.corner_at(cell));
    }
    for (const Cell cell : rim) {
      effort.spend(finder.work_of_a_look());
      if (finder.free()[cell]) finder.list_onlookers(cell, corners);
    }
  }

  std::vector<Cell> cells;
  /// Those that have not changed themselves. A link from outside meets one of them first.
  std::vector<Cell> rim;
};

}  // namespace

std::optional<CornerGraph> CornerGraph::build(CornerFinder finder, std::size_t most_links) {
  CornerGraph graph(std::move(finder), LinkLists(0, {}));
  List<LinkedPair> pairs;
  Effort effort;
  run_vectorized([&, &finder = graph.finder_] {
    for (Corner from = 0; from < graph.size() && pairs.size() <= most_links; ++from) {
      effort.spend(finder.work_of_a_look());
      if (from % 4096 == 0) report_progress({"corners", from, graph.size()});
      finder.look_onward(graph[from], [&](Cell cell) {
        pairs.push_back({from, graph.link(cell - graph[from], finder.corner_at(cell))});
      });
    }
  });
  if (pairs.size() > most_links) return std::nullopt;
  graph.links_ = LinkLists(graph.size(), {pairs.data(), pairs.size()});
  return graph;
}

CornerGraph::CornerGraph(CornerFinder finder, LinkLists links)
    : finder_(std::move(finder)),
      octile_(finder_.moves() == Moves::four ? OctileOf<Distance>{1, 2}
                                             : OctileOf<Distance>{33'461, 47'321}),
      links_(std::move(links)) {}

std::vector<LinkedPair> CornerGraph::update(const BitGrid& free, std::span<const Cell> changed) {
  const Disturbance disturbance(changed, free.shape());
  std::vector<Corner> affected;
  disturbance.list_affected(finder_, affected);
  for (const Cell cell : disturbance.cells) finder_.update(cell, free);
  disturbance.list_affected(finder_, affected);
  sort_without_repeats(affected);

  links_.make_room_for(size());
  std::vector<LinkedPair> added;
  std::vector<Corner> in_view;
  std::vector<Corner> linked;
  Effort effort;
  for (const Corner corner : affected) {
    effort.spend(finder_.work_of_a_look());
    list_own_links(corner, in_view, linked);
    const auto pair_with = [&](Corner to) {
      return LinkedPair{corner, link((*this)[to] - (*this)[corner], to)};
    };
    for_each_difference(
        linked, in_view, [&](Corner to) { links_.remove(pair_with(to)); },
        [&](Corner to) { links_.add(added.emplace_back(pair_with(to))); });
  }
  return added;
}

/// Of the links that this corner is the one to find, those that it should have and those that it
/// has.
[[GRIDROUTE_NOINLINE]] void CornerGraph::list_own_links(Corner corner, std::vector<Corner>& in_view,
                                                        std::vector<Corner>& linked) const {
  const Cell from = (*this)[corner];
  in_view.clear();
  linked.clear();
  run_vectorized([&] {
    if (finder_.stands(corner))
      finder_.look_onward(from, [&](Cell cell) { in_view.push_back(finder_.corner_at(cell)); });
  });
  for (const CornerLink link : onward(corner, 1)) {
    if (link.way > 0 || (*this)[link.to].row > from.row) linked.push_back(link.to);
  }
  std::ranges::sort(in_view);
  std::ranges::sort(linked);
}

}  // namespace gridroute::index
