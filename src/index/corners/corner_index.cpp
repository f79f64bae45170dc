#include "index/corners/corner_index.hpp"

#include <utility>

#include "index/corners/landmark_sweeps.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::index {
namespace {

constexpr std::int64_t most_corners = 8'000'000;
constexpr std::size_t most_corner_links = 16'000'000;

/// In order. It stops once it has more than `most`.
std::vector<Cell> cells_that_differ(const BitGrid& one, const BitGrid& other, Window window,
                                    std::size_t most) {
  std::vector<Cell> cells;
  Effort effort;
  for (int row = window.rows.first; row <= window.rows.last && cells.size() <= most; ++row) {
    effort.spend(one.row_words());
    for (int word = window.cols.first / word_bits; word <= window.cols.last / word_bits; ++word) {
      for_each_bit(one.row(row)[word] ^ other.row(row)[word],
                   [&](int bit) { cells.push_back({row, word * word_bits + bit}); });
    }
  }
  return cells;
}

}  // namespace

BoundedCornerIndex::BoundedCornerIndex(const IndexedGrid& grid, Moves moves,
                                       std::unique_ptr<BoundedCornerIndex> outdated) {
  if (outdated) *this = std::move(*outdated);
  if (outdated && (!index || catch_up(grid.free()))) return;
  index.reset();
  build(grid, moves, outdated != nullptr);
}

BoundedCornerIndex BoundedCornerIndex::clone() const {
  BoundedCornerIndex copy;
  if (index) copy.index = {index->graph.clone(), index->landmarks};
  copy.changed_ = changed_;
  copy.corners_when_built_ = corners_when_built_;
  return copy;
}

void BoundedCornerIndex::build(const IndexedGrid& grid, Moves moves, bool hurries) {
  auto graph = CornerGraph::build(grid.free(), moves, most_corners, most_corner_links);
  if (!graph) return;
  corners_when_built_ = graph->size();
  const Regions& regions = grid.regions(Contact::sides);
  // With few links the graph is like a maze, where landmarks are best chosen by their distances.
  const bool sweeps = hurries || graph->link_count() > std::size_t{2} * graph->size();
  auto landmarks = sweeps ? sweep_landmarks(*graph, regions) : std::nullopt;
  if (!landmarks) landmarks = measure_landmarks(*graph, regions);
  index = {std::move(*graph), std::move(*landmarks)};
}

bool BoundedCornerIndex::catch_up(const BitGrid& free) {
  // Past a changed cell for so many corners, building is quicker. Past half as many corners again,
  // the landmarks know too little of the map, and unused numbers pile up.  Benchmark: live.
  constexpr Corner corners_per_changed_cell = 24;
  constexpr Corner few = 8;
  const Corner built = corners_when_built_;
  const std::size_t most_changed = few + built / corners_per_changed_cell;
  auto& [graph, landmarks] = *index;
  const std::vector<Cell> changed =
      cells_that_differ(graph.finder().free(), free, std::exchange(changed_, {}), most_changed);
  if (changed.size() > most_changed || graph.size() > few + built + built / 2) return false;
  const std::vector<LinkedPair> added = graph.update(free, changed);
  return graph.link_count() <= most_corner_links && mend_landmarks(graph, added, landmarks);
}

}  // namespace gridroute::index
