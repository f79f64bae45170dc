#include "index/indexed_grid.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "grid/edits/vicinity.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_checks.hpp"
#include "index/corners/corner_index.hpp"
#include "index/cost_landmarks.hpp"
#include "index/free_cells.hpp"
#include "index/hierarchy/hierarchy_index.hpp"
#include "index/hubs/hub_index.hpp"
#include "index/open_blocks.hpp"
#include "index/regions.hpp"
#include "index/run_sample.hpp"
#include "index/simpler_grids.hpp"
#include "index/tiles.hpp"
#include "index/wall_tracks.hpp"
#include "index/zones/zone_graph.hpp"

namespace gridroute::index {

template <class Visit, class... Grids>
void IndexedGrid::for_each_index(Visit visit, Grids&... grids) {
  visit(grids.outside_zones_...);
  visit(grids.outside_clearance_...);
  visit(grids.room_for_body_...);
  visit(grids.off_the_walls_...);
  visit(grids.free_columns_...);
  visit(grids.tiles_...);
  visit(grids.open_blocks_...);
  visit(grids.run_sample_...);
  visit(grids.runs_...);
  visit(grids.regions_by_sides_...);
  visit(grids.regions_by_corners_...);
  visit(grids.wall_tracks_...);
  visit(grids.wide_wall_tracks_...);
  visit(grids.four_move_corners_...);
  visit(grids.eight_move_corners_...);
  visit(grids.four_move_hierarchy_...);
  visit(grids.eight_move_hierarchy_...);
  visit(grids.visibility_index_...);
  visit(grids.hub_labels_...);
  for (int kind = 0; kind < kinds_of_steps; ++kind) visit(grids.cost_landmarks_.at(kind)...);
  visit(grids.bare_...);
  visit(grids.bare_plane_...);
  visit(grids.unrolled_...);
  visit(grids.obstacles_...);
  visit(grids.zone_graph_...);
}

IndexedGrid::IndexedGrid(GridModel model)
    : GridModel(std::move(model)),
      four_move_corners_("corners for 4 moves"),
      eight_move_corners_("corners for 8 moves") {
  check();
  if (!spacing) spacing = Spacing::of(frame, shape);
  follow_zones();
}

void IndexedGrid::follow_zones() {
  const auto irregular = std::ranges::find_if_not(zones, is_octagonal);
  first_irregular_zone_.reset();
  if (irregular != zones.end()) first_irregular_zone_ = irregular - zones.begin();
  zone_graph_.drop();
  obstacles_.drop();
}

IndexedGrid::~IndexedGrid() = default;

IndexedGrid::LazyLandmarks::LazyLandmarks() : Renewable("landmarks among costs") {}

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
  return run_sample_.get([this] { return RunSample(free()); }).cells_per_run();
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
  const auto renew = [&](std::unique_ptr<BoundedCornerIndex> outdated) {
    return BoundedCornerIndex(*this, moves, std::move(outdated));
  };
  const auto& index = corners.get(renew).index;
  return index ? &*index : nullptr;
}

const HierarchyIndex* IndexedGrid::hierarchy(Moves moves) const {
  const auto& hierarchy = moves == Moves::four ? four_move_hierarchy_ : eight_move_hierarchy_;
  const auto& index = hierarchy.get([&] { return BoundedHierarchy(free(), moves); }).index;
  return index ? &*index : nullptr;
}

const BoundedVisibilityIndex& IndexedGrid::bounded_visibility() const {
  return visibility_index_.get([this] { return BoundedVisibilityIndex(*this); });
}

const VisibilityIndex* IndexedGrid::visibility_index() const {
  const auto& index = bounded_visibility().index;
  return index ? &*index : nullptr;
}

const HubLabels* IndexedGrid::hub_labels() const {
  const BoundedVisibilityIndex& visibility = bounded_visibility();
  const auto& labels = hub_labels_.get([&] { return BoundedHubLabels(visibility); }).labels;
  return labels ? &*labels : nullptr;
}

const CostLandmarks& IndexedGrid::cost_landmarks(const Rule& rule, SurveyLandmarks survey) const {
  return cost_landmarks_.at(kind_of_steps(rule)).get([&](std::unique_ptr<CostLandmarks> outdated) {
    return survey(*this, rule, std::move(outdated));
  });
}

bool IndexedGrid::has_unfinished_corners(Moves moves) const {
  return (moves == Moves::four ? four_move_corners_ : eight_move_corners_).is_unfinished();
}

bool IndexedGrid::has_unfinished_landmarks(const Rule& rule) const {
  return cost_landmarks_.at(kind_of_steps(rule)).is_unfinished();
}

int IndexedGrid::kind_of_steps(const Rule& rule) const {
  const int moves = rule.moves == Moves::four ? 0 : 1 + static_cast<int>(rule.corners);
  return 2 * moves + (costs && rule.step_charge() == Charge::mean ? 1 : 0);
}

const IndexedGrid& IndexedGrid::bare() const {
  if (period() == Shape{}) return bare_plane();
  return bare_.get([this] { return BareGrid(*this, wrap); }).grid();
}

const IndexedGrid& IndexedGrid::bare_plane() const {
  return bare_plane_.get([this] { return BareGrid(*this, Wrap::none); }).grid();
}

const IndexedGrid& IndexedGrid::unrolled() const {
  return unrolled_.get([this] { return UnrolledGrid(*this); }).grid();
}

const Obstacles& IndexedGrid::obstacles() const {
  return obstacles_.get([this] { return Obstacles(*this); });
}

const ZoneGraph& IndexedGrid::zone_graph() const {
  return zone_graph_.get([this] { return ZoneGraph(obstacles()); });
}

std::vector<IndexInfo> IndexedGrid::list_indexes() const {
  std::vector<IndexInfo> built;
  const auto list = [&]<Index T>(const Lazy<T>& lazy) {
    if (const T* const index = lazy.peek())
      built.push_back({lazy.name(), index->bytes(), lazy.seconds()});
  };
  for_each_index(list, *this);
  return built;
}

void IndexedGrid::copy_indexes(const IndexedGrid& other, Preparation preparation) {
  const bool keeps = preparation == Preparation::kept;
  const auto copy_renewable = [keeps]<Index T>(Renewable<T>& own, const Renewable<T>& theirs) {
    if (keeps) own.copy_from(theirs);
  };
  const auto copy_patchable = [keeps]<Index T>(Lazy<T>& own, const Lazy<T>& theirs) {
    if constexpr (T::patchable) {
      // A bare grid has renewable ones of its own.
      if (theirs.used() && (keeps || !std::same_as<T, BareGrid>))
        own.preset([&] { return theirs.peek()->clone(); });
    }
  };
  for_each_index(Overloaded{copy_renewable, copy_patchable}, *this, other);
}

Shape IndexedGrid::reach_of_a_change() const {
  const auto [rows, cols] = clearance_radius().reach();
  return {rows + std::min(body.rows, shape.rows) - 1, cols + std::min(body.cols, shape.cols) - 1};
}

void IndexedGrid::patch_indexes(std::span<const Window> changed, std::span<const Window> repriced) {
  // Past this share of the grid, patching takes about as long as building anew.
  constexpr double largest_share = 0.5;
  const std::vector<Window> affected = windows_near(changed, reach_of_a_change(), shape, period());
  double area = 0;
  for (const Window& window : affected) area += static_cast<double>(window.shape().area());
  if (area > largest_share * static_cast<double>(shape.area())) {
    drop_indexes();
    return;
  }
  const auto patch = [&](auto* index) {
    if (index == nullptr) return;
    for (const Window& window : affected) index->patch(*this, window);
  };
  for_each_index(Overloaded{[&]<Index T>(Renewable<T>& index) { patch(index.outdate()); },
                            [&]<Index T>(Lazy<T>& index) {
                              if constexpr (T::patchable) {
                                patch(index.peek());
                              } else {
                                index.drop();
                              }
                            }},
                 *this);
  for (LazyLandmarks& lazy : cost_landmarks_) {
    if (CostLandmarks* const landmarks = lazy.outdate()) {
      for (const Window& window : repriced) landmarks->patch(*this, window);
    }
  }
}

void IndexedGrid::drop_indexes() {
  for_each_index([](auto& index) { index.drop(); }, *this);
}

}  // namespace gridroute::index
