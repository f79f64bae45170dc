#include "planner/live/editor.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>

#include "grid/edits/vicinity.hpp"
#include "grid/soft_costs/factors.hpp"
#include "grid/soft_costs/inflation.hpp"
#include "grid/zones/zone_cells.hpp"
#include "planner/live/edit_checks.hpp"

namespace gridroute::planner {
namespace {

bool is_inflated(const GridModel& grid) { return grid.inflation.radius > 0; }

int reach_of_inflation(const GridModel& grid) {
  const auto [rows, cols] = grid.inflation_radius().reach();
  return std::max(rows, cols);
}

template <class Layer>
Layer& own_layer(Writable<Layer>& writable, std::shared_ptr<const Layer>& layer) {
  return writable.of(layer, [&] { return std::make_shared<Layer>(layer->clone()); });
}

}  // namespace

/// Writes the cells of one edit. It takes all the memory for that before it changes any.
class Editor::Writer {
 public:
  Writer(Editor& editor, bool has_walls, bool has_costs, bool are_wide)
      : editor_(editor),
        costs_(has_costs ? &editor.own_uninflated_costs(are_wide) : nullptr),
        inflated_(is_inflated(*editor.grid_) ? &editor.own_costs() : nullptr),
        unknown_(has_walls ? editor.own_unknown_cells() : nullptr),
        floor_(has_walls ? &editor.own_floor() : nullptr) {}

  /// This and the next say whether the cell changes.
  bool set_free(Cell cell, bool is_free) {
    if (unknown_ != nullptr) unknown_->assign(cell, false);
    if ((*floor_)[cell] == is_free) return false;
    floor_->assign(cell, is_free);
    eases_ = eases_ || is_free;
    return true;
  }

  bool set_cost(Cell cell, double cost) {
    const double old = (*costs_)[cell];
    if (old == cost) return false;
    costs_->set(cell, cost);
    // Until the inflation is worked out again, this says where the walls are.
    if (inflated_ != nullptr) inflated_->set(cell, cost);
    eases_ = eases_ || (std::isfinite(cost) && !(old < cost));
    return true;
  }

  Change finish(const std::vector<Window>& written) && {
    if (costs_ != nullptr) costs_->survey(written);
    return editor_.follow(written, eases_);
  }

 private:
  Editor& editor_;
  Costs* costs_;
  Costs* inflated_;
  BitGrid* unknown_;
  BitGrid* floor_;
  bool eases_ = false;
};

Change Editor::set(const CellEdits& edits) {
  check_edits(*grid_, edits);
  const bool has_walls = !edits.blocked.empty() || !edits.free.empty();
  std::vector<Cell> changed;
  changed.reserve(edits.blocked.size() + edits.free.size() + edits.costs.size());
  Writer writer(*this, has_walls, !edits.costs.empty(),
                !std::ranges::all_of(edits.costs, fits_a_float, &CellCost::cost));
  for (const Cell cell : edits.blocked) {
    if (writer.set_free(cell, false)) changed.push_back(cell);
  }
  for (const Cell cell : edits.free) {
    if (writer.set_free(cell, true)) changed.push_back(cell);
  }
  for (const auto [cell, cost] : edits.costs) {
    if (writer.set_cost(cell, cost)) changed.push_back(cell);
  }
  const Shape reach = grid_->reach_of_a_change();
  return std::move(writer).finish(windows_round(
      std::move(changed), std::max({reach.rows, reach.cols, reach_of_inflation(*grid_)})));
}

Change Editor::paste(Cell corner, const Layers& layers) {
  const Window window = checked_paste(*grid_, corner, layers);
  bool are_wide = false;
  for_each_cost(window, layers.costs,
                [&](Cell, double cost) { are_wide = are_wide || !fits_a_float(cost); });
  Writer writer(*this, !layers.blocked.empty(),
                !std::holds_alternative<std::monostate>(layers.costs), are_wide);
  Window changed;
  if (!layers.blocked.empty()) {
    window.for_each_cell([&, blocked = layers.blocked.begin()](Cell cell) mutable {
      if (writer.set_free(cell, *blocked++ == 0)) changed.include(cell);
    });
  }
  for_each_cost(window, layers.costs, [&](Cell cell, double cost) {
    if (writer.set_cost(cell, cost)) changed.include(cell);
  });
  return std::move(writer).finish({changed});
}

Change Editor::add_zone(Zone zone) {
  check_zones(*grid_, {&zone, 1});
  check_room_to_inflate(*grid_);
  const Window window = window_of(zone);
  if (is_inflated(*grid_)) own_costs();
  zone_ids_.make_room();
  own_grid().zones.push_back(std::move(zone));
  zone_ids_.add();
  name_zones_by_id(grid_->zones.size() - 1);
  own_grid().follow_zones();
  return follow({&window, 1}, false);
}

Change Editor::remove_zone(ZoneId id) {
  const std::ptrdiff_t place = zone_ids_.place_of(id);
  const Window window = window_of(grid_->zones[place]);
  if (is_inflated(*grid_)) own_costs();
  std::vector<Zone>& zones = own_grid().zones;
  zones.erase(zones.begin() + place);
  zone_ids_.remove(place);
  name_zones_by_id(place);
  own_grid().follow_zones();
  return follow({&window, 1}, true);
}

/// Messages call a zone without a name by its place, which would pass for another zone's id.
void Editor::name_zones_by_id(std::size_t first) {
  std::vector<Zone>& zones = own_grid().zones;
  for (std::size_t place = first; place < zones.size(); ++place) {
    const auto id = static_cast<std::size_t>(zone_ids()[place]);
    if (zones[place].name.empty() && id != place) zones[place].name = std::to_string(id);
  }
}

Change Editor::add_link(Link link) {
  check_link(grid_->shape, link);
  std::vector<Link> all = links();
  all.push_back(link);
  link_ids_.make_room();
  set_links(std::move(all));
  link_ids_.add();
  return {};
}

Change Editor::remove_link(LinkId id) {
  const std::ptrdiff_t place = link_ids_.place_of(id);
  std::vector<Link> rest = links();
  rest.erase(rest.begin() + place);
  set_links(std::move(rest));
  link_ids_.remove(place);
  return {};
}

std::vector<Link> Editor::links() const {
  const std::span all = grid().links();
  return {all.begin(), all.end()};
}

/// No index knows of links.
void Editor::set_links(std::vector<Link> links) {
  auto made =
      links.empty() ? nullptr : std::make_shared<const Links>(grid_->shape, std::move(links));
  own_grid().links = std::move(made);
}

Grid::Data& Editor::own_grid() {
  return writable_grid_.of(grid_, [this] {
    auto copy = std::make_shared<Grid::Data>(GridModel(*grid_), grid_->searches);
    copy->copy_indexes(*grid_, preparation_);
    if (preparation_ == Preparation::kept) copy->prepare_like(*grid_);
    copy->is_live = preparation_ == Preparation::kept;
    return copy;
  });
}

BitGrid& Editor::own_floor() {
  Grid::Data& grid = own_grid();
  if (grid.floor) return own_layer(writable_floor_, grid.floor);
  return writable_floor_.replace(grid.floor,
                                 std::make_shared<BitGrid>(BitGrid::filled(grid.shape)));
}

BitGrid* Editor::own_unknown_cells() {
  return grid_->unknown ? &own_layer(writable_unknown_cells_, own_grid().unknown) : nullptr;
}

Costs& Editor::own_costs() { return own_layer(writable_costs_, own_grid().costs); }

/// They begin as 1 if there are none, and become doubles if they have to.
Costs& Editor::own_uninflated_costs(bool is_wide) {
  Grid::Data& grid = own_grid();
  std::shared_ptr<const Costs>& costs = is_inflated(grid) ? grid.uninflated_costs : grid.costs;
  Writable<Costs>& writable = is_inflated(grid) ? writable_uninflated_costs_ : writable_costs_;
  if (costs && (costs->is_wide() || !is_wide)) return own_layer(writable, costs);
  CellValues values = is_wide ? CellValues(copy_of_costs<double>(grid.shape, costs.get()))
                              : CellValues(copy_of_costs<float>(grid.shape, costs.get()));
  return writable.replace(costs, std::make_shared<Costs>(grid.shape, std::move(values)));
}

/// A vast grid has no bitmaps to patch.
Window Editor::window_of(const Zone& zone) const {
  if (is_vast(grid_->shape)) return Window::whole(grid_->shape);
  Window window;
  visit_spans(zone, *grid_, Window::whole(grid_->shape),
              [&](int row, Span span) { window.unite(Window{{row, row}, span}); });
  return window;
}

/// Patches the indexes and the inflation.
Change Editor::follow(std::span<const Window> written, bool eases) {
  std::ranges::remove_copy_if(written, std::back_inserter(written_), &Window::empty);
  if (written_.empty()) return {};
  Grid::Data& grid = own_grid();
  const int reach = reach_of_inflation(grid);
  const auto near = [&](Shape margin) {
    return windows_near(written_, margin, grid.shape, grid.period());
  };
  const std::vector<Window> inflated = near({reach, reach});
  grid.unprepare_lines();
  try {
    grid.patch_indexes(written_, inflated);
  } catch (...) {
    grid.drop_indexes();
    throw;
  }
  if (is_inflated(grid)) inflate_again(grid, grid.free_before_clearance(), inflated, own_costs());
  const Shape blocks = grid.reach_of_a_change();
  Change change{near({std::max(blocks.rows, reach), std::max(blocks.cols, reach)}), eases};
  written_.clear();
  return change;
}

}  // namespace gridroute::planner
