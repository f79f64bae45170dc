#include "formats/rasters/walls.hpp"

#include <algorithm>
#include <cmath>

namespace gridroute::formats {
namespace {

constexpr std::int64_t max_rows = max_bitmap_area / word_bits;

}  // namespace

Shape checked_shape(const Source& source, double rows, double cols) {
  for (const double side : {rows, cols}) {
    if (side >= 1 && side <= max_side && side == std::trunc(side)) continue;
    source.fail("a grid cannot be ", rows, 'x', cols,
                ": each side must be a whole number from 1 to ", max_side);
  }
  const Shape shape{static_cast<int>(rows), static_cast<int>(cols)};
  if (is_vast(shape)) {
    source.fail("a grid of ", shape, " is ", past_limit(max_bitmap_area), " cells or ", max_rows,
                " rows");
  }
  return shape;
}

void check_line_count(const Source& source) {
  const std::string_view text = source.text();
  if (std::ssize(text) > max_rows && std::ranges::count(text, '\n') > max_rows) {
    source.fail("is ", past_limit(max_rows), " rows");
  }
}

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
