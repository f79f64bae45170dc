#include "gridroute/live_grid.hpp"

#include <mutex>
#include <utility>

#include "base/deadline.hpp"
#include "planner/facade/live_data.hpp"
#include "planner/preparation.hpp"

namespace gridroute {

using namespace planner;

LiveGrid Grid::live() const { return LiveGrid(*this); }

LiveGrid::LiveGrid(const Grid& grid) : Grid(grid), live_(std::make_shared<Data>(grid)) {
  expect_edits(grid.data());
}

/// Meanwhile it lets go of its own grid, which would count as a snapshot. If it is called from
/// within a question, that one's deadline is not to stop it half way.
template <class Edit>
void LiveGrid::edit(const Edit& change) {
  const std::scoped_lock lock(live_->lock);
  Grid& asked = *this;
  asked = Grid(std::shared_ptr<const Grid::Data>());
  try {
    live_->journal.add(with_deadline({}, [&] { return change(live_->editor); }));
  } catch (const InputError&) {
    asked = live_->editor.grid();
    throw;
  } catch (...) {
    live_->journal.add_unknown();
    asked = live_->editor.grid();
    throw;
  }
  asked = live_->editor.grid();
}

void LiveGrid::set(const CellEdits& edits) {
  edit([&](Editor& editor) { return editor.set(edits); });
}

void LiveGrid::paste(Cell corner, const Layers& layers) {
  edit([&](Editor& editor) { return editor.paste(corner, layers); });
}

ZoneId LiveGrid::add_zone(Zone zone) {
  edit([&](Editor& editor) { return editor.add_zone(std::move(zone)); });
  return zone_ids().back();
}

void LiveGrid::remove_zone(ZoneId zone) {
  edit([&](Editor& editor) { return editor.remove_zone(zone); });
}

LinkId LiveGrid::add_link(Link link) {
  edit([&](Editor& editor) { return editor.add_link(link); });
  return link_ids().back();
}

void LiveGrid::remove_link(LinkId link) {
  edit([&](Editor& editor) { return editor.remove_link(link); });
}

std::span<const ZoneId> LiveGrid::zone_ids() const { return live_->editor.zone_ids(); }

std::span<const LinkId> LiveGrid::link_ids() const { return live_->editor.link_ids(); }

Grid LiveGrid::snapshot() const { return live_->snapshot(); }

}  // namespace gridroute
