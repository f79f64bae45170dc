#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/call.hpp"
#include "gridroute/cell.hpp"
#include "gridroute/cell_bits.hpp"
#include "gridroute/explanation.hpp"
#include "gridroute/field.hpp"
#include "gridroute/frame.hpp"
#include "gridroute/passage.hpp"
#include "gridroute/query.hpp"
#include "gridroute/route.hpp"
#include "gridroute/route_tree.hpp"
#include "gridroute/rule.hpp"
#include "gridroute/soft_costs.hpp"
#include "gridroute/trace.hpp"
#include "gridroute/wires.hpp"
#include "gridroute/zone.hpp"

namespace gridroute {

class LiveGrid;

/// Cells to wall up and cells to open. One that is in both lists ends up open.
struct CellChanges {
  std::vector<Cell> blocked{};
  std::vector<Cell> free{};
};

/// One cost a cell, row by row, or none.
using CostSpan = std::variant<std::monostate, std::span<const float>, std::span<const double>>;

/// The same for heights.
using HeightSpan = CostSpan;

/// The arrays that a grid is made from. The grid copies them.
struct Layers {
  Shape shape{};
  /// One byte a cell, row by row; non-zero is a wall. Empty for no walls.
  std::span<const std::uint8_t> blocked{};
  /// Zero is allowed, NaN and infinity are walls, and a negative cost is an error. Costs keep their
  /// precision; sums are in double precision.
  CostSpan costs{};
  /// Needed for anything in world units.
  std::optional<Frame> frame{};
  /// As for `Grid::with_elevation`.
  HeightSpan elevation{};
  /// One byte a cell; non-zero is one of the `Grid::unknown_cells`. Empty for none.
  std::span<const std::uint8_t> unknown{};
};

/// A grid in a few numbers.
struct GridSummary {
  /// Each cell counts once: as unknown if its file says so, and otherwise as free or blocked.
  struct Cells {
    std::int64_t free = 0;
    std::int64_t blocked = 0;
    std::int64_t unknown = 0;
    /// The unknown cells that a route may enter.
    std::int64_t enterable_unknown = 0;
    /// The sets of cells that four moves join, and the cells in the largest.
    std::int64_t regions = 0;
    std::int64_t largest_region = 0;
  };

  /// Of the finite costs.
  struct Costs {
    double least = 0;
    double mean = 0;
    double greatest = 0;
  };

  /// Nothing for a grid of more than 2³² cells.
  std::optional<Cells> cells{};
  std::optional<Costs> costs{};
};

/// Walls, costs and keep-out zones. A grid is immutable, cheap to copy, and may be used from many
/// threads at once. Every call throws `InputError` on bad arguments.
class Grid {
 public:
  /// An open grid. Each side is from 1 to `max_side`.
  explicit Grid(Shape shape);
  /// A grid with walls, costs or both.
  explicit Grid(const Layers& layers);

  Shape shape() const;
  /// The zones, in the order given.
  const std::vector<Zone>& zones() const;
  /// Whether a route may not enter `cell`, for whatever reason. That may be that the body has no
  /// room there.
  bool blocked(Cell cell) const;
  /// In cells.
  double clearance() const;
  /// In cells.
  const Inflation& inflation() const;
  /// The units in which those two were given. Where cells are not square, that decides their shape.
  Units clearance_units() const;
  Units inflation_units() const;
  Wrap wrap() const;
  Shape body() const;
  GridSummary summary() const;

  /// The next seven are views, which last as long as the grid or a copy of it. The costs are those
  /// that routes pay, with any penalties, speeds and inflation.
  CostSpan costs() const;
  HeightSpan elevation() const;
  /// The links, in the order given.
  std::span<const Link> links() const;
  /// What `with_exits` was given; empty if every cell may be left in any direction.
  std::span<const std::uint8_t> exits() const;
  /// The cells that are not `blocked`. A grid of more than 2³² cells has no such bitmap.
  CellBits free_cells() const;
  /// The cells that the map leaves without a wall, whatever the costs and zones; nothing if the
  /// grid was made without walls.
  std::optional<CellBits> non_wall_cells() const;
  /// The cells that the map's file calls unknown, walls or not; nothing if it was made without any.
  std::optional<CellBits> unknown_cells() const;

  /// Where the grid lies in the world, if that is known. The next three calls need it.
  const std::optional<Frame>& frame() const;
  /// The cell that holds `position`, low edges included.
  Cell cell_at(Position position) const;
  /// The centre of `cell`.
  Position position_of(Cell cell) const;
  /// The same for any place, such as a point of `Route::line`.
  Position position_at(Vertex place) const;
  /// `Route::poses`, with the spacing and the poses in these units. The route must be on this grid.
  std::vector<Pose> poses(const Route& route, double spacing, Units units) const;

  /// The cell for an end as a user gives it: a row and a column, or in world units x and y. The
  /// error for any other says what may have been meant, and calls it by its `role`, such as
  /// "start".
  Cell end_cell(std::array<double, 2> end, Units units, std::string_view role = "end") const;

  /// This grid with more zones, numbered after those that it has.
  [[nodiscard]] Grid with_zones(std::vector<Zone> zones) const;
  /// This grid with each cell blocked whose centre is within `clearance` (Euclidean, inclusive) of
  /// a blocked cell's centre. It applies last, to later zones and walls too, and replaces any
  /// earlier clearance. The grid's edge is no wall.
  [[nodiscard]] Grid with_clearance(double clearance, Units units = Units::cells) const;
  /// This grid with some walls added and removed. Zones and clearance still apply. It copies one
  /// bit a cell, and costs only if they are inflated. It also copies and patches the bitmaps that
  /// questions have built, which spares the next question from building them again.
  [[nodiscard]] Grid with_cells(const CellChanges& changes) const;

  /// This grid with these edges joined, in place of any that were. Steps, the clearance and the
  /// body reach across them; zones do not. A side of one cell has nothing to join.
  [[nodiscard]] Grid with_wrap(Wrap wrap) const;
  /// This grid with more links. One is of no use while either of its cells is blocked.
  [[nodiscard]] Grid with_links(std::vector<Link> links) const;
  /// This grid with the directions in which each cell may be left: `Headings::bits`, a byte a cell
  /// and row by row, or nothing to allow them all. A knight's step needs both headings that it lies
  /// between, in each cell that it leaves. Links take no notice.
  [[nodiscard]] Grid with_exits(std::span<const std::uint8_t> mask) const;
  /// This grid for a body of so many rows and columns. A position is the body's top left cell, and
  /// has that cell's cost, height and exits. Every cell under the body must be free and on the
  /// grid.
  [[nodiscard]] Grid with_body(Shape body) const;
  /// This grid with a height for each cell, row by row, in place of any that it had. A height may
  /// be negative, and NaN and infinity are walls.
  [[nodiscard]] Grid with_elevation(HeightSpan heights) const;

  /// This grid with the cost of each zone's cells multiplied by `factor`, which is 0 or more. Where
  /// zones overlap, each of them multiplies it.
  [[nodiscard]] Grid with_penalty(std::span<const Zone> zones, double factor) const;
  /// This grid with each cell's cost divided by the share of full speed at its centre. A grid
  /// without a frame must have the mask's shape.
  [[nodiscard]] Grid with_speed(const SpeedMask& mask) const;
  /// This grid with a soft margin, in place of any that it had. Like the clearance it applies last,
  /// so each later change to the walls, the zones or the clearance works it out again.
  [[nodiscard]] Grid with_inflation(Inflation inflation, Units units = Units::cells) const;

  /// This grid with its walls and its other cells swapped. Unknown cells stay as they are.
  [[nodiscard]] Grid with_walls_inverted() const;

  /// A copy that may be edited in place. It needs <gridroute/live_grid.hpp>.
  [[nodiscard]] LiveGrid live() const;

  /// The best route under `rule`. The grid keeps its scratch memory for the next call.
  Route path(Cell start, Cell goal, const Rule& rule = {}, const CallOptions& call = {}) const;
  /// The best route from any start to any goal. Blocked ends are passed over while a free one is
  /// left.
  Route path(std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule = {},
             const CallOptions& call = {}) const;

  /// The route for each query, in order, on `threads` threads; 0 is one a core. The routes do not
  /// depend on the number of threads. A timeout is for the whole batch, and a query that it leaves
  /// unanswered gets the status `timed_out`.
  std::vector<Route> paths(std::span<const Query> queries, const Rule& rule = {}, int threads = 0,
                           const CallOptions& call = {}) const;
  /// The same as a stream: `take` gets each query's index and route, in order and on the calling
  /// thread. If it throws, the batch stops.
  void paths(std::span<const Query> queries, const Rule& rule, int threads,
             const std::function<void(std::size_t, Route)>& take,
             const CallOptions& call = {}) const;

  /// Builds the index that speeds up many questions under `rule`, if there is one; `path` and
  /// `paths` then use it. A batch does this by itself when it pays. Costs stay the same, but which
  /// of several tied routes comes back may change.
  void prepare(const Rule& rule = {}) const;
  /// The same with `call`. Throws `Stopped` if it is ended early.
  void prepare_with(const CallOptions& call, const Rule& rule = {}) const;

  /// The least cost from any of `starts` to every cell. Of the rule it takes what a step costs and
  /// `max_cost`, and refuses the rest. Blocked starts are passed over.
  Field field(std::span<const Cell> starts, const Rule& rule = {},
              const FieldOptions& options = {}) const;
  /// The same with `call`. Throws `Stopped` if it is ended early.
  Field field_with(const CallOptions& call, std::span<const Cell> starts, const Rule& rule = {},
                   const FieldOptions& options = {}) const;

  /// The best route from every cell to any of `goals`. The rule and the options are those of a
  /// field. This and the next three throw `Stopped` if they are ended early.
  RouteTree flow(std::span<const Cell> goals, const Rule& rule = {},
                 const FieldOptions& options = {}, const CallOptions& call = {}) const;
  /// The best route from any of `starts` to every cell: with a greatest cost, a movement range.
  RouteTree reachable(std::span<const Cell> starts, const Rule& rule = {},
                      const FieldOptions& options = {}, const CallOptions& call = {}) const;
  /// For each cell, the cost of the best route from a start to a goal that passes through it. That
  /// may turn round at the cell, for two bends, unless the rule has a first or a last heading. The
  /// cost must be the rule's first aim, and it may have neither `nearest` nor an escape.
  Field corridor(std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule = {},
                 const CallOptions& call = {}) const;
  /// The cost of the route from each start to each goal, start by start; infinity where there is
  /// none. `threads` is as for `paths`. The rule may not have `nearest`.
  std::vector<double> matrix(std::span<const Cell> starts, std::span<const Cell> goals,
                             const Rule& rule = {}, int threads = 0,
                             const CallOptions& call = {}) const;

  /// Routes all the nets together, so that no two wires overlap. Each of the `previous` wires stays
  /// where it is if it still joins the ports of a net under the rule, and no other net needs its
  /// place. A net that lost to others there gets a wire only if a way is free. The grid may have no
  /// links, exits, wrap or body.
  Wiring wires(std::span<const Net> nets, const WireRule& rule = {},
               std::span<const Wire> previous = {}, const CallOptions& call = {}) const;

  /// Why `path` finds no route for the same arguments. Only this call pays for the reason.
  Explanation explain(Cell start, Cell goal, const Rule& rule = {},
                      const CallOptions& call = {}) const;
  Explanation explain(std::span<const Cell> starts, std::span<const Cell> goals,
                      const Rule& rule = {}, const CallOptions& call = {}) const;

  /// The indexes that questions and `prepare` have built so far. Copies of a grid share them.
  std::vector<IndexInfo> indexes() const;
  /// This grid as if it had never been asked or prepared. Its indexes and scratch memory are freed
  /// with the last grid that shares them, so write `grid = grid.without_indexes()`.
  [[nodiscard]] Grid without_indexes() const;

  /// For gridroute's own layers, and not part of the interface.
  struct Data;
  explicit Grid(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  const Data& data() const { return *data_; }
  const std::shared_ptr<const Data>& shared_data() const { return data_; }

 private:
  std::shared_ptr<const Data> data_;
};

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Layers, &Layers::shape, &Layers::blocked, &Layers::costs, &Layers::frame);
