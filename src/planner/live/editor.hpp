// Edits a grid in place. Whatever another holder might see is copied first, so to all others a grid
// stays immutable.
#pragma once

#include <memory>
#include <vector>

#include "base/writable.hpp"
#include "gridroute/live_grid.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/live/ids.hpp"

namespace gridroute::planner {

/// What an edit did to the steps between neighbours.
struct Change {
  /// They hold each cell whose cost or freedom has changed.
  std::vector<Window> windows{};
  /// Whether any may have been freed, or become cheaper.
  bool eases = false;
};

/// Each edit first checks its arguments, and takes the memory for its layers. If memory runs out
/// later on, the edit stands, but the inflation round it is wrong until the next one.
class Editor {
 public:
  using Preparation = IndexedGrid::Preparation;

  Editor(const Grid& grid, Preparation preparation)
      : grid_(grid.shared_data()),
        preparation_(preparation),
        zone_ids_("zone", grid.zones().size()),
        link_ids_("link", grid.links().size()) {}

  Grid grid() const { return Grid(grid_); }
  std::span<const ZoneId> zone_ids() const { return zone_ids_.all(); }
  std::span<const LinkId> link_ids() const { return link_ids_.all(); }

  Change set(const CellEdits& edits);
  Change paste(Cell corner, const Layers& layers);
  Change add_zone(Zone zone);
  Change remove_zone(ZoneId id);
  Change add_link(Link link);
  Change remove_link(LinkId id);

 private:
  class Writer;

  Grid::Data& own_grid();
  BitGrid& own_floor();
  BitGrid* own_unknown_cells();
  Costs& own_costs();
  Costs& own_uninflated_costs(bool is_wide);
  Window window_of(const Zone& zone) const;
  void name_zones_by_id(std::size_t first);
  std::vector<Link> links() const;
  void set_links(std::vector<Link> links);
  Change follow(std::span<const Window> written, bool eases);

  std::shared_ptr<const Grid::Data> grid_;
  Preparation preparation_;
  Ids<ZoneId> zone_ids_;
  Ids<LinkId> link_ids_;
  /// What has been written, while the indexes and the inflation have yet to follow.
  std::vector<Window> written_;
  Writable<Grid::Data> writable_grid_;
  Writable<BitGrid> writable_floor_;
  Writable<BitGrid> writable_unknown_cells_;
  Writable<Costs> writable_costs_;
  Writable<Costs> writable_uninflated_costs_;
};

}  // namespace gridroute::planner
