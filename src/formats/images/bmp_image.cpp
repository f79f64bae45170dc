// Reads BMP images with stb_image. It trusts a header, pads a cut file with zeros and holds a whole
// image at once, so it is given each checked row as a file of its own, under one kind of header.
#include <algorithm>
#include <utility>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#include <stb_image.h>

#include "formats/images/bmp_file.hpp"
#include "formats/images/image.hpp"

namespace gridroute::formats {
namespace {

/// All that comes before the pixels in a file of one row, with a header of version 4.
std::string one_row_bmp_header(const BmpFile& file) {
  constexpr std::size_t header_size = 108;
  std::string header = "BM";
  header.resize(14 + header_size);
  header += file.palette;
  const auto put = [&](std::size_t offset, std::size_t number) {
    for (int i = 0; i < 4; ++i) header[offset + i] = static_cast<char>(number >> 8 * i);
  };
  put(10, header.size());
  put(14, header_size);
  put(18, file.shape.cols);
  put(22, 1);
  put(26, 1);
  put(28, file.depth);
  put(30, file.depth == 16 || file.depth == 32 ? 3 : 0);
  for (std::size_t i = 0; i < file.masks.size(); ++i) put(54 + 4 * i, file.masks[i]);
  return header;
}

class BmpImage final : public Image {
 public:
  explicit BmpImage(const Source& source) : source_(source), file_(read_bmp_file(source)) {
    shape = file_.shape;
    stride_ = file_.row_size();
    if (file_.run_length_coded) {
      expanded_ = expand_bmp_runs(source, file_);
      file_.data = {expanded_.data(), expanded_.size()};
      file_.depth = 8;
      stride_ = shape.cols;
    }
    if (!uses_alpha()) file_.masks.back() = 0;
    one_row_ = one_row_bmp_header(file_);
    header_size_ = one_row_.size();
    one_row_.resize(header_size_ + file_.row_size());
  }

  const PixelRow& next_row() override {
    const std::string_view row = stored_row(rows_read_++);
    if (file_.depth <= 8) check_indexes(row);
    row.copy(&one_row_[header_size_], row.size());
    const int channels = file_.masks.back() != 0 ? 4 : 3;
    int cols = 0;
    int rows = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(one_row_.data()),
                              static_cast<int>(one_row_.size()), &cols, &rows, nullptr, channels),
        stbi_image_free);
    if (!samples) fail_as_damaged_bmp(source_, stbi_failure_reason());
    pixels.unpack({samples.get(), std::size_t{1} * cols * channels}, channels, max_sample);
    // stb_image makes a row opaque if all of it is clear.
    if (channels == 4 && !has_alpha(row)) std::ranges::fill(pixels.alphas, 0);
    return pixels;
  }

 private:
  /// `row` counts from the top.
  std::string_view stored_row(int row) const {
    return file_.data.substr(stride_ * (file_.top_down ? row : shape.rows - 1 - row), stride_);
  }

  /// Whether any of the row's alphas is above 0.
  bool has_alpha(std::string_view row) const {
    const std::size_t size = file_.depth / 8;
    for (int col = 0; col < shape.cols; ++col) {
      if ((little_endian(row.substr(col * size, size)) & file_.masks.back()) != 0) return true;
    }
    return false;
  }

  /// Many writers leave every alpha 0, and mean an opaque image.
  bool uses_alpha() const {
    for (int row = 0; file_.masks.back() != 0 && row < shape.rows; ++row) {
      if (has_alpha(stored_row(row))) return true;
    }
    return false;
  }

  void check_indexes(std::string_view row) const {
    const std::size_t colours = file_.palette.size() / 4;
    const std::size_t most = (1U << file_.depth) - 1;
    for (std::size_t col = 0; colours <= most && std::cmp_less(col, shape.cols); ++col) {
      const std::size_t bit = col * file_.depth;
      const std::size_t index =
          static_cast<unsigned char>(row[bit / 8]) >> (8 - file_.depth - bit % 8) & most;
      if (index >= colours) {
        fail_as_damaged_bmp(source_, "a pixel has colour ", index, ", but the palette ends at ",
                            colours - 1);
      }
    }
  }

  const Source& source_;
  BmpFile file_;
  Buffer<char> expanded_;
  std::size_t stride_ = 0;
  std::string one_row_;
  std::size_t header_size_ = 0;
  int rows_read_ = 0;
};

}  // namespace

std::unique_ptr<Image> open_bmp(const Source& source) {
  if (!is_bmp(source.head())) source.fail(Code::wrong_format, "is no BMP image");
  return std::make_unique<BmpImage>(source);
}

}  // namespace gridroute::formats
