// A grid as the searches see it: its model, and the indexes that follow from that.
//
// To add an index, give it a type that is an `Index`, a member and an accessor here, and a line in
// `for_each_index`.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/renewable.hpp"
#include "grid/grid_model.hpp"
#include "gridroute/trace.hpp"

namespace gridroute::index {

class CostLandmarks;
class HubLabels;
class IndexedGrid;
class Obstacles;
class OpenBlocks;
class Regions;
class RunSample;
class RunTable;
class Tiles;
class ZoneGraph;
struct BareGrid;
struct BoundedCornerIndex;
struct BoundedHierarchy;
struct BoundedHubLabels;
struct BoundedVisibilityIndex;
struct CornerIndex;
struct FreeColumns;
struct HierarchyIndex;
struct OffTheWalls;
struct OutsideClearance;
struct OutsideZones;
struct RoomForBody;
struct UnrolledGrid;
struct VisibilityIndex;
struct WallTracks;
enum class Contact : std::uint8_t;
enum class TrackMargin : std::uint8_t;

/// An index says its size. It also says whether it is `patchable`: whether it can bring itself up
/// to date with a grid whose free cells have changed only within a window. If that
/// takes too long for each edit, it is kept as `Renewable`: its `patch` only notes the window, and
/// its next use does the work.
template <class T>
concept Index = requires(const T& index) {
  { index.bytes() } -> std::same_as<std::size_t>;
} && (!T::patchable || requires(T& index, const IndexedGrid& grid, Window changed) {
                  { index.clone() } -> std::same_as<T>;
                  index.patch(grid, changed);
                });

/// Each index is built on first use and then shared, by many threads at once. Those of a bitmap
/// throw `InputError` on a vast grid.
class IndexedGrid : public GridModel {
 public:
  /// Throws `InputError` unless the model's parts fit one another.
  explicit IndexedGrid(GridModel model);
  IndexedGrid(const IndexedGrid&) = delete;
  IndexedGrid& operator=(const IndexedGrid&) = delete;
  ~IndexedGrid();

  /// The cells that a route may enter.
  const BitGrid& free() const;
  /// The cells that would be free for a body of one cell, and without the clearance too.
  const BitGrid& free_before_body() const;
  const BitGrid& free_before_clearance() const;
  /// The cells that an escape may enter.
  const BitGrid& off_the_walls() const;
  /// The same as `free()[cell]`, on a vast grid too.
  bool is_free(Cell cell) const;

  /// The free cells, transposed.
  const BitGrid& free_columns() const;
  const Tiles& tiles() const;
  const OpenBlocks& open_blocks() const;
  /// The cells of the grid for each run, from a sample of its rows. Few mean that walls are
  /// everywhere.
  std::int64_t cells_per_run() const;
  const RunTable& runs() const;
  const Regions& regions(Contact contact) const;
  /// Whether those have been built.
  bool has_regions(Contact contact) const;
  const WallTracks& wall_tracks(TrackMargin margin) const;
  /// The next four are null if they would take too much memory.
  const CornerIndex* corner_index(Moves moves) const;
  const HierarchyIndex* hierarchy(Moves moves) const;
  const VisibilityIndex* visibility_index() const;
  const HubLabels* hub_labels() const;
  /// For the moves, the corners and the charge of a rule that `is_plain`. They take a search to
  /// build, which is the caller's to name.
  using SurveyLandmarks = CostLandmarks (*)(const IndexedGrid& grid, const Rule& rule,
                                            std::unique_ptr<CostLandmarks> outdated);
  const CostLandmarks& cost_landmarks(const Rule& rule, SurveyLandmarks survey) const;
  /// For those two, `Renewable::is_unfinished`.
  bool has_unfinished_corners(Moves moves) const;
  bool has_unfinished_landmarks(const Rule& rule) const;

  /// Numbers the rules that have indexes of their own, from 0.
  static constexpr int kinds_of_steps = 8;
  int kind_of_steps(const Rule& rule) const;

  /// The free cells alone: with their edges joined as here, with none joined, and unrolled.
  const IndexedGrid& bare() const;
  const IndexedGrid& bare_plane() const;
  const IndexedGrid& unrolled() const;
  /// The grid that holds the corner index and the hierarchy.
  const IndexedGrid& without_costs() const { return costs ? bare() : *this; }

  /// The first zone that is not `is_octagonal`. The next two need there to be none, and no bitmap.
  std::optional<std::size_t> first_irregular_zone() const { return first_irregular_zone_; }
  const Obstacles& obstacles() const;
  const ZoneGraph& zone_graph() const;

  /// The indexes that have been built.
  std::vector<IndexInfo> list_indexes() const;

  /// The rest is for editing, while no other thread has this grid.
  /// Copies the patchable indexes that a grid with the same model has used. Those for many
  /// questions are large, and may be left out.
  enum class Preparation : std::uint8_t { kept, dropped };
  void copy_indexes(const IndexedGrid& other, Preparation preparation = Preparation::kept);
  /// To follow a change to the walls, costs or zones within some windows, which also has `repriced`
  /// the cells of others. It patches the indexes that can be, and drops the rest.
  void patch_indexes(std::span<const Window> changed, std::span<const Window> repriced = {});
  void drop_indexes();
  /// To follow a change to the list of zones, even one that changes no cell.
  void follow_zones();
  /// How many rows and columns away a change may free or block a cell.
  Shape reach_of_a_change() const;

 private:
  struct LazyLandmarks : Renewable<CostLandmarks> {
    LazyLandmarks();
  };

  /// Calls `visit` with each index of some grids, side by side. Each comes after those that it is
  /// built from.
  template <class Visit, class... Grids>
  static void for_each_index(Visit visit, Grids&... grids);

  const BoundedVisibilityIndex& bounded_visibility() const;

  std::optional<std::size_t> first_irregular_zone_;
  Lazy<OutsideZones> outside_zones_{"cells outside zones"};
  Lazy<OutsideClearance> outside_clearance_{"cells outside the clearance"};
  Lazy<RoomForBody> room_for_body_{"cells with room for the body"};
  Lazy<OffTheWalls> off_the_walls_{"cells that an escape may enter"};
  Lazy<FreeColumns> free_columns_{"transpose"};
  Lazy<Tiles> tiles_{"tiles"};
  Lazy<OpenBlocks> open_blocks_{"open blocks"};
  Lazy<RunSample> run_sample_{"sample of runs"};
  Lazy<RunTable> runs_{"runs"};
  Lazy<Regions> regions_by_sides_{"regions"};
  Lazy<Regions> regions_by_corners_{"regions joined at corners"};
  Lazy<WallTracks> wall_tracks_{"tracks"};
  Lazy<WallTracks> wide_wall_tracks_{"tracks with a margin"};
  Renewable<BoundedCornerIndex> four_move_corners_;
  Renewable<BoundedCornerIndex> eight_move_corners_;
  Lazy<BoundedHierarchy> four_move_hierarchy_{"hierarchy of corners for 4 moves"};
  Lazy<BoundedHierarchy> eight_move_hierarchy_{"hierarchy of corners for 8 moves"};
  Lazy<BoundedVisibilityIndex> visibility_index_{"visibility graph"};
  Lazy<BoundedHubLabels> hub_labels_{"hub labels"};
  std::array<LazyLandmarks, kinds_of_steps> cost_landmarks_;
  Lazy<BareGrid> bare_{"free cells alone"};
  Lazy<BareGrid> bare_plane_{"free cells alone, in a plane"};
  Lazy<UnrolledGrid> unrolled_{"unrolled grid"};
  Lazy<Obstacles> obstacles_{"faces of zones"};
  Lazy<ZoneGraph> zone_graph_{"zone graph"};
};

}  // namespace gridroute::index
