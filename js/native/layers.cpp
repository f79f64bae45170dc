// Shows the arrays that a grid holds, so that the package can copy them or make the grid again.
#include <variant>

#include "exports.hpp"
#include "grids.hpp"

namespace gridroute::js {

/// As `CellBits`; null if there are none.
struct Bits {
  const std::uint8_t* bytes;
  std::size_t stride;
};

struct LayersView {
  Bits non_walls;
  Bits unknown;
  /// With the penalties, and without the inflation.
  gr_numbers costs;
  gr_numbers elevation;
  gr_bytes exits;
};

namespace {

Bits bits_for(std::optional<CellBits> cells) {
  return cells ? Bits{cells->bytes, cells->stride} : Bits{};
}

gr_numbers numbers_for(CostSpan layer) {
  if (const auto* const doubles = std::get_if<std::span<const double>>(&layer))
    return {doubles->data(), nullptr, doubles->size()};
  if (const auto* const floats = std::get_if<std::span<const float>>(&layer))
    return {nullptr, floats->data(), floats->size()};
  return {};
}

struct LayersObject final : Viewed<LayersView> {
  explicit LayersObject(const Grid& whole)
      : grid(whole.inflation().radius > 0 ? whole.with_inflation({}) : whole) {
    view() = {bits_for(grid.non_wall_cells()),
              bits_for(grid.unknown_cells()),
              numbers_for(grid.costs()),
              numbers_for(grid.elevation()),
              {grid.exits().data(), grid.exits().size()}};
  }

  const Grid grid;
};

}  // namespace

/// The bits last as long as the grid is not edited or freed.
extern "C" gr_error js_free_cells(const gr_grid* grid, Bits* result) {
  return guarded(result, [&] { return bits_for(grid_of(grid).free_cells()); });
}

extern "C" gr_error js_layers(const gr_grid* grid, LayersView** result) {
  return guarded(result, [&] { return hand_out<LayersObject>(grid_of(grid)); });
}

}  // namespace gridroute::js
