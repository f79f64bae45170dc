// What a grid says of itself.
#include <algorithm>

#include "index/regions.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace planner;

namespace {

CellBits view_of(const BitGrid& bits) {
  return {bits.shape(), reinterpret_cast<const std::uint8_t*>(bits.row(0)),
          bits.stride() * sizeof(Word)};
}

CostSpan view_of(const CellValues& values) {
  return std::visit([](const auto& typed) { return CostSpan(typed.span()); }, values);
}

std::vector<std::int64_t> areas_of_regions(const IndexedGrid& grid) {
  const RunTable& runs = grid.runs();
  const Regions& regions = grid.regions(Contact::sides);
  std::vector<std::int64_t> areas(regions.count());
  for (int row = 0; row < grid.shape.rows; ++row) {
    for (RunId id = runs.row_begin(row); id != runs.row_stop(row); ++id) {
      areas[regions.of(id)] += runs[id].last - runs[id].first + 1;
    }
  }
  return areas;
}

GridSummary::Cells count_cells(const IndexedGrid& grid) {
  GridSummary::Cells cells;
  if (grid.unknown) {
    BitGrid both = grid.unknown->clone();
    both.intersect(grid.free());
    cells.unknown = grid.unknown->count();
    cells.enterable_unknown = both.count();
  }
  cells.free = grid.free().count() - cells.enterable_unknown;
  cells.blocked = grid.shape.area() - cells.free - cells.unknown;
  const std::vector<std::int64_t> areas = areas_of_regions(grid);
  cells.regions = std::ssize(areas);
  cells.largest_region = areas.empty() ? 0 : std::ranges::max(areas);
  return cells;
}

}  // namespace

Shape Grid::shape() const { return data_->shape; }

const std::vector<Zone>& Grid::zones() const { return data_->zones; }

bool Grid::blocked(Cell cell) const {
  check_inside(shape(), cell, "cell");
  return !data_->is_free(cell);
}

const std::optional<Frame>& Grid::frame() const { return data_->frame; }

double Grid::clearance() const { return data_->clearance; }

const Inflation& Grid::inflation() const { return data_->inflation; }

Units Grid::clearance_units() const { return data_->clearance_units; }

Units Grid::inflation_units() const { return data_->inflation_units; }

Wrap Grid::wrap() const { return data_->wrap; }

Shape Grid::body() const { return data_->body; }

CostSpan Grid::costs() const { return data_->costs ? view_of(data_->costs->values()) : CostSpan(); }

HeightSpan Grid::elevation() const {
  return data_->heights ? view_of(data_->heights->values()) : HeightSpan();
}

std::span<const Link> Grid::links() const {
  return data_->links ? data_->links->given() : std::span<const Link>();
}

std::span<const std::uint8_t> Grid::exits() const {
  return data_->exits ? data_->exits->span() : std::span<const std::uint8_t>();
}

CellBits Grid::free_cells() const { return view_of(data_->free()); }

std::optional<CellBits> Grid::non_wall_cells() const {
  return data_->floor ? std::optional(view_of(*data_->floor)) : std::nullopt;
}

std::optional<CellBits> Grid::unknown_cells() const {
  return data_->unknown ? std::optional(view_of(*data_->unknown)) : std::nullopt;
}

GridSummary Grid::summary() const {
  GridSummary summary;
  if (!is_vast(shape())) summary.cells = count_cells(*data_);
  if (const auto& costs = data_->costs)
    summary.costs = {costs->least(), costs->mean(), costs->greatest()};
  return summary;
}

std::vector<IndexInfo> Grid::indexes() const { return data_->list_indexes(); }

}  // namespace gridroute
