#include "index/indexed_grid.hpp"

#include <algorithm>

#include "grid/clearance.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_checks.hpp"
#include "index/corners/corner_index.hpp"
#include "index/free_cells.hpp"
#include "index/open_blocks.hpp"
#include "index/regions.hpp"
#include "index/simpler_grids.hpp"
#include "index/tiles.hpp"
#include "index/wall_tracks.hpp"
#include "index/zones/zone_graph.hpp"

namespace gridroute::index {

template <class Visit>
void IndexedGrid::for_each_index(Visit visit) {
  visit(&IndexedGrid::outside_zones_);
  visit(&IndexedGrid::outside_clearance_);
  visit(&IndexedGrid::room_for_body_);
  visit(&IndexedGrid::off_the_walls_);
  visit(&IndexedGrid::free_columns_);
  visit(&IndexedGrid::tiles_);
  visit(&IndexedGrid::open_blocks_);
  visit(&IndexedGrid::run_sample_);
  visit(&IndexedGrid::runs_);
  visit(&IndexedGrid::regions_by_sides_);
  visit(&IndexedGrid::regions_by_corners_);
  visit(&IndexedGrid::wall_tracks_);
  visit(&IndexedGrid::wide_wall_tracks_);
  visit(&IndexedGrid::four_move_corners_);
  visit(&IndexedGrid::eight_move_corners_);
  visit(&IndexedGrid::bare_);
  visit(&IndexedGrid::bare_plane_);
  visit(&IndexedGrid::unrolled_);
  visit(&IndexedGrid::obstacles_);
  visit(&IndexedGrid::zone_graph_);
}

IndexedGrid::IndexedGrid(GridModel model) : GridModel(std::move(model)) {
  check();
  const auto irregular = std::ranges::find_if_not(zones, is_octagonal);
  if (irregular != zones.end()) first_irregular_zone_ = irregular - zones.begin();
}

IndexedGrid::~IndexedGrid() = default;

const BitGrid& IndexedGrid::free_before_clearance() const {
  if (floor && !costs && !heights && zones.empty()) return *floor;
  return outside_zones_.get([this] { return OutsideZones::of(*this); }).cells;
}

const BitGrid& IndexedGrid::free_before_body() const {
  if (clearance == 0) return free_before_clearance();
  return outside_clearance_.get([this] { return OutsideClearance::of(*this); }).cells;
}

const BitGrid& IndexedGrid::free() const {
  if (body == one_cell) return free_before_body();
  return room_for_body_.get([this] { return RoomForBody::of(*this); }).cells;
}

const BitGrid& IndexedGrid::off_the_walls() const {
  if (zones.empty() && clearance == 0) return free();
  return off_the_walls_.get([this] { return OffTheWalls::of(*this); }).cells;
}

bool IndexedGrid::is_free(Cell cell) const {
  if (!is_vast(shape) || clearance > 0 || body != one_cell) return free()[cell];
  if (!first_irregular_zone_) return obstacles().is_free(cell);
  return std::ranges::none_of(zones, [&](const Zone& zone) { return covers(zone, *this, cell); });
}

const BitGrid& IndexedGrid::free_columns() const {
  return free_columns_.get([this] { return FreeColumns::of(*this); }).cells;
}

const Tiles& IndexedGrid::tiles() const {
  return tiles_.get([this] { return Tiles(*this); });
}

const OpenBlocks& IndexedGrid::open_blocks() const {
  return open_blocks_.get([this] { return OpenBlocks(*this); });
}

std::int64_t IndexedGrid::cells_per_run() const {
  return run_sample_.get([this] { return RunSample(free()); }).cells_per_run;
}

const RunTable& IndexedGrid::runs() const {
  return runs_.get([this] { return RunTable(free()); });
}

const Regions& IndexedGrid::regions(Contact contact) const {
  const auto& regions = contact == Contact::sides ? regions_by_sides_ : regions_by_corners_;
  return regions.get([&] { return Regions(runs(), shape.rows, contact); });
}

bool IndexedGrid::has_regions(Contact contact) const {
  return (contact == Contact::sides ? regions_by_sides_ : regions_by_corners_).peek() != nullptr;
}

const WallTracks& IndexedGrid::wall_tracks(TrackMargin margin) const {
  const auto& tracks = margin == TrackMargin::none ? wall_tracks_ : wide_wall_tracks_;
  return tracks.get([&] { return WallTracks(free(), free_columns(), margin); });
}

const CornerIndex* IndexedGrid::corner_index(Moves moves) const {
  const auto& corners = moves == Moves::four ? four_move_corners_ : eight_move_corners_;
  const auto& index = corners.get([&] { return BoundedCornerIndex(*this, moves); }).index;
  return index ? &*index : nullptr;
}

const IndexedGrid& IndexedGrid::bare() const {
  if (period() == Shape{}) return bare_plane();
  return *bare_.get([this] { return SimplerGrid::of_free_cells(*this, wrap); }).grid;
}

const IndexedGrid& IndexedGrid::bare_plane() const {
  return *bare_plane_.get([this] { return SimplerGrid::of_free_cells(*this, Wrap::none); }).grid;
}

const IndexedGrid& IndexedGrid::unrolled() const {
  return *unrolled_.get([this] { return SimplerGrid::unrolled(*this); }).grid;
}

const Obstacles& IndexedGrid::obstacles() const {
  return obstacles_.get([this] { return Obstacles(*this); });
}

const ZoneGraph& IndexedGrid::zone_graph() const {
  return zone_graph_.get([this] { return ZoneGraph(obstacles()); });
}

std::vector<IndexInfo> IndexedGrid::list_indexes() const {
  std::vector<IndexInfo> built;
  for_each_index([&]<Index T>(Lazy<T> IndexedGrid::* member) {
    const Lazy<T>& lazy = this->*member;
    if (const T* const index = lazy.peek())
      built.push_back({lazy.name(), index->bytes(), lazy.seconds()});
  });
  return built;
}

void IndexedGrid::inherit_indexes(const IndexedGrid& parent, Window changed) {
  // Past this share of the grid, a copy and a patch take about as long as building anew.
  constexpr int largest_share = 8;
  const Window affected = changed.grown(clearance_reach(squared_within(clearance)), shape);
  if (changed.empty() || affected.shape().area() > shape.area() / largest_share) return;
  // A change would reach past the window.
  if (body != one_cell || (clearance > 0 && wrap != Wrap::none)) return;
  for_each_index([&]<Index T>(Lazy<T> IndexedGrid::* member) {
    if constexpr (T::patchable) {
      if (!(parent.*member).used()) return;
      (this->*member).preset([&] {
        T index = (parent.*member).peek()->clone();
        index.patch(*this, affected);
        return index;
      });
    }
  });
}

}  // namespace gridroute::index
