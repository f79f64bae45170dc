// A grid as the searches see it: its model, and the indexes that follow from that.
//
// To add an index, give it a type that is an `Index`, a member and an accessor here, and a line in
// `for_each_index`.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/lazy.hpp"
#include "grid/grid_model.hpp"
#include "gridroute/trace.hpp"

namespace gridroute::index {

class IndexedGrid;
class Obstacles;
class OpenBlocks;
class Regions;
class RunTable;
class Tiles;
class ZoneGraph;
struct BoundedCornerIndex;
struct CornerIndex;
struct FreeColumns;
struct OffTheWalls;
struct OutsideClearance;
struct OutsideZones;
struct RoomForBody;
struct RunSample;
struct SimplerGrid;
struct WallTracks;
enum class Contact : std::uint8_t;
enum class TrackMargin : std::uint8_t;

/// An index says its size. It also says whether it is `patchable`: whether it can bring itself up
/// to date with a grid whose free cells have changed only within a window.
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
  /// Null if it would take too much memory.
  const CornerIndex* corner_index(Moves moves) const;

  /// The free cells alone: with their edges joined as here, with none joined, and unrolled.
  const IndexedGrid& bare() const;
  const IndexedGrid& bare_plane() const;
  const IndexedGrid& unrolled() const;

  /// The first zone that is not `is_octagonal`. The next two need there to be none, and no bitmap.
  std::optional<std::size_t> first_irregular_zone() const { return first_irregular_zone_; }
  const Obstacles& obstacles() const;
  const ZoneGraph& zone_graph() const;

  /// The indexes that have been built.
  std::vector<IndexInfo> list_indexes() const;

  /// Copies the patchable indexes that `parent` has used, and patches them. The two grids differ
  /// only in the walls within `changed`, and no other thread has this one yet.
  void inherit_indexes(const IndexedGrid& parent, Window changed);

 private:
  /// Calls `visit` with a pointer to the member of each index. Each comes after those
  /// that it is built from.
  template <class Visit>
  static void for_each_index(Visit visit);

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
  Lazy<BoundedCornerIndex> four_move_corners_{"corners for 4 moves"};
  Lazy<BoundedCornerIndex> eight_move_corners_{"corners for 8 moves"};
  Lazy<SimplerGrid> bare_{"free cells alone"};
  Lazy<SimplerGrid> bare_plane_{"free cells alone, in a plane"};
  Lazy<SimplerGrid> unrolled_{"unrolled grid"};
  Lazy<Obstacles> obstacles_{"faces of zones"};
  Lazy<ZoneGraph> zone_graph_{"zone graph"};
};

}  // namespace gridroute::index
