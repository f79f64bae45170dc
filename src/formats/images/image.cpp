#include "formats/images/image.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/encoding.hpp"

namespace gridroute::formats {
namespace {

/// Rec. 601's weights, rounded as GraphicsMagick rounds them: to the nearest of 16 bits, and then
/// down to 8.
std::uint8_t luma_of(int red, int green, int blue, int max_sample) {
  const std::int64_t thousandths = 299 * red + 587 * green + 114 * blue;
  const std::int64_t wide =
      max_sample == 255 ? thousandths * 257 : thousandths * 65535 / max_sample;
  return (wide + 500) / 1000 / 257;
}

std::uint32_t colour_of(int red, int green, int blue, int max_sample) {
  const auto narrowed = [max_sample](std::uint32_t sample) {
    return max_sample == 255 ? sample : (255 * sample + max_sample / 2) / max_sample;
  };
  return narrowed(red) << 16 | narrowed(green) << 8 | narrowed(blue);
}

template <int SampleSize>
int sample_at(const unsigned char* bytes, std::size_t at) {
  return SampleSize == 1 ? bytes[at] : bytes[2 * at] << 8 | bytes[2 * at + 1];
}

template <int SampleSize>
void unpack_levels(const unsigned char* bytes, std::size_t channels, PixelRow& row) {
  const auto sample = [bytes](std::size_t at) { return sample_at<SampleSize>(bytes, at); };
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

template <int SampleSize>
void unpack_samples(const unsigned char* bytes, std::size_t channels, int max_sample,
                    PixelRow& row) {
  unpack_levels<SampleSize>(bytes, channels, row);
  const std::size_t step = channels >= 3 ? 1 : 0;
  const auto fill = [&](auto& values, auto value_of) {
    values.resize(row.levels.size());
    for (std::size_t col = 0; col < values.size(); ++col) {
      const auto sample = [&](int channel) {
        return sample_at<SampleSize>(bytes, col * channels + channel * step);
      };
      values[col] = value_of(sample(0), sample(1), sample(2), max_sample);
    }
  };
  if (row.keeps_colours) fill(row.colours, colour_of);
  if (row.keeps_lumas && row.coloured) fill(row.lumas, luma_of);
}

}  // namespace

void PixelRow::unpack(std::span<const unsigned char> bytes, int channels, int max_sample) {
  const int sample_size = max_sample > 255 ? 2 : 1;
  levels.resize(bytes.size() / channels / sample_size);
  alphas.resize(channels % 2 == 0 ? levels.size() : 0);
  (sample_size == 1 ? unpack_samples<1> : unpack_samples<2>)(bytes.data(), channels, max_sample,
                                                             *this);
}

void PixelRow::look_up(std::span<const unsigned char> indexes, const PixelRow& palette) {
  const auto fill = [indexes](auto& values, const auto& entries) {
    values.resize(indexes.size());
    std::ranges::transform(indexes, values.begin(),
                           [table = entries.data()](unsigned char index) { return table[index]; });
  };
  if (palette.coloured && !coloured) {
    coloured = std::ranges::any_of(indexes, [&](unsigned char index) {
      return palette.colours[index] >> 8 != (palette.colours[index] & 0xFFFF);
    });
  }
  fill(levels, palette.levels);
  if (!palette.alphas.empty()) fill(alphas, palette.alphas);
  if (keeps_colours) fill(colours, palette.colours);
  if (keeps_lumas && coloured) fill(lumas, palette.lumas);
}

Shape checked_image_shape(const Source& source, std::int64_t rows, std::int64_t cols) {
  if (std::max(rows, cols) > std::int64_t{max_columns} || rows * cols > max_pixels) {
    source.fail("an image of ", rows, 'x', cols, " is ", past_limit(max_pixels), " pixels and ",
                max_columns, " a side");
  }
  return checked_shape(source, static_cast<double>(rows), static_cast<double>(cols));
}

bool is_png(std::string_view head) { return head.starts_with("\x89PNG"); }

/// The header's first numbers hold zero bytes, which no text does.
bool is_bmp(std::string_view head) {
  return head.starts_with("BM") && head.substr(0, 18).find('\0') != std::string_view::npos;
}

bool is_jpeg(std::string_view head) { return head.starts_with("\xFF\xD8\xFF"); }

bool is_image(const Source& source) {
  const std::string_view head = source.head();
  return is_png(head) || is_bmp(head) || is_jpeg(head) || is_netpbm(source);
}

std::unique_ptr<Image> open_image(const Source& source) {
  if (is_png(source.head())) return open_png(source);
  if (is_bmp(source.head())) return open_bmp(source);
  if (is_jpeg(source.head())) return open_jpeg(source);
  if (is_netpbm(source)) return open_netpbm(source);
  source.fail(Code::wrong_format, "is ", binary_kind(source.head()).value_or("text"),
              ", not a PNG, PGM, BMP or JPEG image");
}

}  // namespace gridroute::formats
