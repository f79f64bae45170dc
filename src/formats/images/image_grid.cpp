#include "formats/images/image_grid.hpp"

#include <cmath>
#include <limits>

#include "base/byte_match.hpp"
#include "formats/rasters/number_grid.hpp"

namespace gridroute::formats {

Map read_image_walls(Image& image, double threshold) {
  if (std::isnan(threshold) || threshold < 0 || threshold > 1) {
    reject(about(OptionName::threshold), "the threshold must be from 0 (black) to 1 (white), not ",
           fact("value", threshold));
  }
  const double least_free = snapped(threshold * image.white());
  const int least_free_level = static_cast<int>(std::ceil(least_free));
  BitGrid floor(image.shape);
  std::string is_free(image.shape.cols, 0);
  for (int row = 0; row < image.shape.rows; ++row) {
    const PixelRow& pixels = image.next_row();
    std::ranges::transform(pixels.levels, is_free.begin(),
                           [=](int level) { return level >= least_free_level; });
    for (std::size_t col = 0; col < pixels.alphas.size(); ++col) {
      if (pixels.alphas[col] == image.max_sample) continue;
      const double darkness =
          1.0 * (image.white() - pixels.levels[col]) * pixels.alphas[col] / image.max_sample;
      is_free[col] = image.white() - darkness >= least_free ? 1 : 0;
    }
    pack_matches(is_free, 1, floor.row(row));
  }
  return {make_grid(std::move(floor))};
}

Map read_image_costs(const Source& source, Image& image) {
  Buffer<float> costs(image.shape.area());
  for (int row = 0; row < image.shape.rows; ++row) {
    const PixelRow& pixels = image.next_row();
    if (pixels.coloured)
      source.fail("an image of costs must be grey, but row ", row, " has colour");
    float* const first = &costs[image.shape.index_of({row, 0})];
    std::ranges::transform(pixels.levels, first,
                           [](int level) { return static_cast<float>(level) / 3; });
    for (std::size_t col = 0; col < pixels.alphas.size(); ++col) {
      if (pixels.alphas[col] != image.max_sample)
        first[col] = std::numeric_limits<float>::quiet_NaN();
    }
  }
  return costs_from(source, image.shape, std::move(costs));
}

}  // namespace gridroute::formats
