#include "index/corners/corner_index.hpp"

#include "index/indexed_grid.hpp"

namespace gridroute::index {

BoundedCornerIndex::BoundedCornerIndex(const IndexedGrid& grid, Moves moves) {
  constexpr std::int64_t most_corners = 4'000'000;
  constexpr std::size_t most_links = 16'000'000;
  CornerCells corners(grid.free());
  if (corners.rising.count() + corners.falling.count() > 2 * most_corners) return;
  CornerFinder finder(grid.free(), moves, std::move(corners));
  if (auto graph = CornerGraph::build(std::move(finder), most_links)) {
    index.emplace(std::move(*graph), grid.regions(Contact::sides));
  }
}

}  // namespace gridroute::index
