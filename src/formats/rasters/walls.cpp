#include "formats/rasters/walls.hpp"

#include <memory>
#include <utility>

namespace gridroute::formats {

Grid grid_with_unknown(BitGrid floor, std::optional<BitGrid> unknown, std::optional<Frame> frame) {
  GridModel model{.shape = floor.shape(), .frame = std::move(frame)};
  model.floor = std::make_shared<const BitGrid>(std::move(floor));
  if (unknown) model.unknown = std::make_shared<const BitGrid>(std::move(*unknown));
  return make_grid(std::move(model));
}

Grid placed_at(const Grid& grid, Frame frame, const Source& source) {
  GridModel model = grid.data();
  source.blame([&] { model.set_frame(std::move(frame)); });
  return make_grid(std::move(model));
}

Grid reinterpreted(const Grid& grid, const LoadOptions& options) {
  GridModel model = grid.data();
  const bool frees_unknown = options.unknown == Unknown::free && model.unknown;
  if (!options.invert && !frees_unknown) return grid;
  BitGrid floor = options.invert ? model.inverted_floor() : model.floor->clone();
  if (frees_unknown) floor.flip(*model.unknown);
  model.floor = std::make_shared<const BitGrid>(std::move(floor));
  return make_grid(std::move(model));
}

}  // namespace gridroute::formats
