#include "index/corners/corner_graph.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/list.hpp"
#include "index/corners/corner_cells.hpp"

namespace gridroute::index {
namespace {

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

/// Some windows, rounded out to tiles, so that it is quick to say whether another meets any.
class TouchedTiles {
 public:
  TouchedTiles(Shape shape, std::span<const Window> windows)
      : untouched_(BitGrid::filled({tile_of(shape.rows) + 1, tile_of(shape.cols) + 1})) {
    for (const Window& window : windows) {
      const auto [rows, cols] = tiles_of(window.grown(1, shape));
      for (int row = rows.first; row <= rows.last; ++row) untouched_.clear(row, cols);
    }
  }

  /// It may reach one cell past the grid.
  bool meets(const Window& window, Effort& effort) const {
    const auto [rows, cols] = tiles_of(window);
    effort.spend(Work{rows.last - rows.first} * (1 + (cols.last - cols.first) / word_bits));
    for (int row = rows.first; row <= rows.last; ++row) {
      if (!untouched_.all_set(row, cols)) return true;
    }
    return false;
  }

 private:
  static int tile_of(int line) { return std::max(line, 0) / 8; }
  static Window tiles_of(const Window& cells) {
    return {{tile_of(cells.rows.first), tile_of(cells.rows.last)},
            {tile_of(cells.cols.first), tile_of(cells.cols.last)}};
  }

  BitGrid untouched_;
};

}  // namespace

std::optional<CornerGraph> CornerGraph::build(const BitGrid& free, Moves moves,
                                              std::int64_t most_corners, std::size_t most_links) {
  const Shape shape = free.shape();
  if (std::max(shape.rows, shape.cols) > longest_side || shape.area() > largest_area)
    return std::nullopt;
  if (count_corners(free) > most_corners) return std::nullopt;
  CornerGraph graph(CornerFinder(free, moves), LinkLists(0, {}), {});
  graph.sights_.reserve(graph.size());
  List<LinkedPair> pairs;
  std::vector<Cell> in_view;
  Effort effort;
  run_vectorized([&, &finder = graph.finder_] {
    for (Corner from = 0; from < graph.size() && pairs.size() <= most_links; ++from) {
      effort.spend(finder.work_of_a_look());
      if (from % 4096 == 0) report_progress({"corners", from, graph.size()});
      in_view.clear();
      graph.sights_.push_back(finder.look_onward(graph[from], in_view));
      for (const Cell cell : in_view)
        pairs.push_back({from, graph.link(cell - graph[from], finder.corner_at(cell))});
    }
  });
  if (pairs.size() > most_links) return std::nullopt;
  graph.links_ = LinkLists(graph.size(), {pairs.data(), pairs.size()});
  return graph;
}

CornerGraph::CornerGraph(CornerFinder finder, LinkLists links, std::vector<Window> sights)
    : finder_(std::move(finder)),
      octile_(finder_.moves() == Moves::four ? OctileOf<Distance>{1, 2}
                                             : OctileOf<Distance>{33'461, 47'321}),
      links_(std::move(links)),
      sights_(std::move(sights)) {}

std::vector<LinkedPair> CornerGraph::update(const BitGrid& free, std::span<const Cell> changed) {
  const TouchedTiles touched(free.shape(), finder_.update(free, changed));
  const std::size_t known = sights_.size();
  sights_.resize(size());
  links_.make_room_for(size());
  std::vector<LinkedPair> added;
  Effort effort;
  for (Corner corner = 0; corner < size(); ++corner, effort.spend(5)) {
    if (corner < known && !touched.meets(sights_[corner], effort)) continue;
    effort.spend(finder_.work_of_a_look());
    relink(corner, added);
  }
  return added;
}

/// Looks onward from a corner again, and brings the links that such a look finds up to date.
void CornerGraph::relink(Corner corner, std::vector<LinkedPair>& added) {
  const Cell from = (*this)[corner];
  std::vector<Cell> in_view;
  sights_[corner] = finder_.stands(corner) ? finder_.look_onward(from, in_view) : Window{};
  std::vector<Corner> wanted(in_view.size());
  std::ranges::transform(in_view, wanted.begin(),
                         [&](Cell cell) { return finder_.corner_at(cell); });
  std::vector<Corner> linked;
  for (const CornerLink link : onward(corner, 1)) {
    if (link.way > 0 || (*this)[link.to].row > from.row) linked.push_back(link.to);
  }
  std::ranges::sort(wanted);
  std::ranges::sort(linked);
  const auto pair_with = [&](Corner to) {
    return LinkedPair{corner, link((*this)[to] - from, to)};
  };
  for_each_difference(
      linked, wanted, [&](Corner to) { links_.remove(pair_with(to)); },
      [&](Corner to) { links_.add(added.emplace_back(pair_with(to))); });
}

}  // namespace gridroute::index
