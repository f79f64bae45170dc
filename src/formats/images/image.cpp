#include "formats/images/image.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/text/encoding.hpp"

namespace gridroute::formats {
namespace {

template <int SampleSize>
void unpack_samples(const unsigned char* bytes, std::size_t channels, PixelRow& row) {
  const auto sample = [&](std::size_t at) -> int {
    return SampleSize == 1 ? bytes[at] : bytes[2 * at] << 8 | bytes[2 * at + 1];
  };
  const std::span levels(row.levels);
  if (channels == 1) {
    for (std::size_t col = 0; col < levels.size(); ++col) levels[col] = 3 * sample(col);
    return;
  }
  const std::size_t step = channels >= 3 ? 1 : 0;
  int differences = 0;
  for (std::size_t col = 0; col < levels.size(); ++col) {
    const int red = sample(col * channels);
    const int green = sample(col * channels + step);
    const int blue = sample(col * channels + 2 * step);
    levels[col] = red + green + blue;
    differences |= (red ^ green) | (red ^ blue);
  }
  row.coloured = row.coloured || differences != 0;
  for (std::size_t col = 0; col < row.alphas.size(); ++col)
    row.alphas[col] = sample((col + 1) * channels - 1);
}

}  // namespace

void PixelRow::unpack(std::span<const unsigned char> bytes, int channels, int sample_size) {
  levels.resize(bytes.size() / channels / sample_size);
  alphas.resize(channels % 2 == 0 ? levels.size() : 0);
  (sample_size == 1 ? unpack_samples<1> : unpack_samples<2>)(bytes.data(), channels, *this);
}

Shape checked_image_shape(const Source& source, std::int64_t rows, std::int64_t cols) {
  if (std::max(rows, cols) > std::int64_t{max_columns} || rows * cols > max_pixels) {
    source.fail("an image of ", rows, 'x', cols, " is ", past_limit(max_pixels), " pixels and ",
                max_columns, " a side");
  }
  return checked_shape(source, static_cast<double>(rows), static_cast<double>(cols));
}

std::unique_ptr<Image> open_image(const Source& source) {
  if (is_png(source.head())) return open_png(source);
  if (is_netpbm(source)) return open_netpbm(source);
  source.fail(Code::wrong_format, "is ", binary_kind(source.head()).value_or("text"),
              ", not a PNG, PGM or PBM image");
}

}  // namespace gridroute::formats
