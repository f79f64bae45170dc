// A map that changes.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "gridroute/grid.hpp"

namespace gridroute {

struct CellCost {
  Cell cell{};
  /// Before any inflation. NaN and infinity are walls.
  double cost = 1;
};

/// What `LiveGrid::set` does at once. A cell that is both `blocked` and `free` ends up open, and
/// one with several costs gets the last.
struct CellEdits {
  std::vector<Cell> blocked{};
  /// Each needs a finite cost, by this edit or from before it.
  std::vector<Cell> free{};
  std::vector<CellCost> costs{};
};

/// Each names a zone or a link of one live grid, and is never used again. Those that the grid had
/// to begin with count from 0.
enum class ZoneId : std::int64_t {};
enum class LinkId : std::int64_t {};

/// Answers for the same goals again and again, and keeps its work between calls. It goes by its
/// live grid as that is at each call, and may outlive it. Its calls may come from any thread, even
/// during an edit. Copies share the work.
class Follower {
 public:
  /// What `LiveGrid::path` gives from here to the goals, but for the choice among tied routes.
  /// Among costs, a search that the timeout ends goes on at the next call.
  Route path(Cell position, const CallOptions& call = {});

  /// For gridroute's own layers, and not part of the interface.
  struct Data;
  explicit Follower(std::shared_ptr<Data> data) : data_(std::move(data)) {}

 private:
  std::shared_ptr<Data> data_;
};

/// A grid that is edited in place, and answers as a fresh `Grid` with the same cells would. An edit
/// takes time for the cells near it, and one that throws `InputError` has changed nothing.
///
/// Many threads may ask at once, but no call may overlap an edit, except `snapshot` and those of a
/// `Follower`. A view, such as `costs`, lasts until the next edit.
class LiveGrid : private Grid {
 public:
  /// It begins with the grid's indexes, and is prepared as the grid is.
  explicit LiveGrid(const Grid& grid);
  LiveGrid(LiveGrid&& other) noexcept = default;
  LiveGrid& operator=(LiveGrid&& other) noexcept = default;
  ~LiveGrid() = default;

  void set(const CellEdits& edits);
  /// Replaces the walls, the costs or both of a box whose top left cell is `corner`. The layers may
  /// have nothing else.
  void paste(Cell corner, const Layers& layers);
  ZoneId add_zone(Zone zone);
  void remove_zone(ZoneId zone);
  LinkId add_link(Link link);
  void remove_link(LinkId link);

  /// In the order of `zones` and `links`.
  std::span<const ZoneId> zone_ids() const;
  std::span<const LinkId> link_ids() const;

  /// The grid as it is now, which later edits leave alone. Taking it costs nothing, but while it or
  /// a `RouteTree` is held, the next edit first copies the layers that it changes, and the indexes.
  Grid snapshot() const;

  Follower follow(Cell goal, const Rule& rule = {}) const;
  Follower follow(std::span<const Cell> goals, const Rule& rule = {}) const;

  using Grid::blocked;
  using Grid::body;
  using Grid::cell_at;
  using Grid::clearance;
  using Grid::clearance_units;
  using Grid::costs;
  using Grid::elevation;
  using Grid::end_cell;
  using Grid::exits;
  using Grid::frame;
  using Grid::free_cells;
  using Grid::indexes;
  using Grid::inflation;
  using Grid::inflation_units;
  using Grid::links;
  using Grid::non_wall_cells;
  using Grid::poses;
  using Grid::position_at;
  using Grid::position_of;
  using Grid::shape;
  using Grid::summary;
  using Grid::unknown_cells;
  using Grid::wrap;
  using Grid::zones;

  /// What `prepare` has built follows the edits. It catches up at the next long question.
  using Grid::corridor;
  using Grid::explain;
  using Grid::field;
  using Grid::field_with;
  using Grid::flow;
  using Grid::matrix;
  using Grid::path;
  using Grid::paths;
  using Grid::prepare;
  using Grid::prepare_with;
  using Grid::reachable;
  using Grid::wires;

  /// For gridroute's own layers, and not part of the interface.
  struct Data;

 private:
  template <class Edit>
  void edit(const Edit& change);

  std::shared_ptr<Data> live_;
};

}  // namespace gridroute
