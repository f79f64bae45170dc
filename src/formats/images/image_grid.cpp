#include "formats/images/image_grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/byte_match.hpp"
#include "formats/images/image_legend.hpp"
#include "formats/rasters/number_grid.hpp"

namespace gridroute::formats {
namespace {

/// Tells the free pixels from the dark ones.
class Brightness {
 public:
  Brightness(const Image& image, double threshold)
      : image_(image),
        least_free_(snapped(threshold * image.white())),
        is_free_(image.shape.cols, 0) {}

  /// 1 for each free pixel, and 0 for each wall.
  std::string_view free_pixels(const PixelRow& pixels) {
    const int least_free_level = static_cast<int>(std::ceil(least_free_));
    std::ranges::transform(pixels.levels, is_free_.begin(),
                           [=](int level) { return level >= least_free_level; });
    for (std::size_t col = 0; col < pixels.alphas.size(); ++col) {
      if (pixels.alphas[col] == image_.max_sample) continue;
      const double darkness =
          1.0 * (image_.white() - pixels.levels[col]) * pixels.alphas[col] / image_.max_sample;
      is_free_[col] = image_.white() - darkness >= least_free_ ? 1 : 0;
    }
    return is_free_;
  }

 private:
  const Image& image_;
  double least_free_;
  std::string is_free_;
};

Map read_image_walls(const Source& source, Image& image, const Meanings& meanings,
                     double threshold) {
  if (std::isnan(threshold) || threshold < 0 || threshold > 1) {
    reject(about(OptionName::threshold), "the threshold must be from 0 (black) to 1 (white), not ",
           fact("value", threshold));
  }
  Brightness brightness(image, threshold);
  if (!meanings.legend.empty()) {
    return paint_image(source, image, meanings, [&](const PixelRow& pixels, auto usuals) {
      std::ranges::transform(brightness.free_pixels(pixels), usuals.begin(), [](char is_free) {
        return Meaning{is_free == 1 ? Meaning::Kind::free : Meaning::Kind::wall};
      });
    });
  }
  BitGrid floor(image.shape);
  for (int row = 0; row < image.shape.rows; ++row)
    pack_matches(brightness.free_pixels(image.next_row()), 1, floor.row(row));
  return {make_grid(std::move(floor))};
}

void fill_with_greys(const PixelRow& pixels, int opaque, float* costs) {
  std::ranges::transform(pixels.levels, costs,
                         [](int level) { return static_cast<float>(level) / 3; });
  for (std::size_t col = 0; col < pixels.alphas.size(); ++col) {
    if (pixels.alphas[col] != opaque) costs[col] = std::numeric_limits<float>::quiet_NaN();
  }
}

Map read_image_costs(const Source& source, Image& image, const Meanings& meanings) {
  if (!meanings.legend.empty()) {
    std::vector<float> greys(image.shape.cols);
    return paint_image(source, image, meanings, [&](const PixelRow& pixels, auto usuals) {
      fill_with_greys(pixels, image.max_sample, greys.data());
      for (std::size_t col = 0; col < greys.size(); ++col) {
        const bool has_cost = is_grey(pixels.colours[col]) || std::isnan(greys[col]);
        usuals[col] = has_cost ? std::optional(Meaning::costing(greys[col])) : std::nullopt;
      }
    });
  }
  Buffer<float> costs(image.shape.area());
  for (int row = 0; row < image.shape.rows; ++row) {
    const PixelRow& pixels = image.next_row();
    if (pixels.coloured) {
      const bool of_costs = meanings.numbers == Numbers::costs;
      source.fail("an image of ", of_costs ? "costs" : "heights", " must be grey, but row ", row,
                  " has colour",
                  of_costs ? "; colours need a legend, with the image as the map" : "");
    }
    fill_with_greys(pixels, image.max_sample, &costs[image.shape.index_of({row, 0})]);
  }
  return map_of_values(source, image.shape, meanings.numbers, std::move(costs));
}

}  // namespace

Map read_image_grid(const Source& source, Image& image, const Meanings& meanings,
                    std::optional<double> threshold) {
  if (meanings.numbers != Numbers::walls) return read_image_costs(source, image, meanings);
  return read_image_walls(source, image, meanings, threshold.value_or(0.5));
}

}  // namespace gridroute::formats
