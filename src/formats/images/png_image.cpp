// Reads PNG images with libpng. Samples are taken as stored, whatever gamma the file names.
#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>

#include <png.h>

#include "base/buffer.hpp"
#include "formats/images/image.hpp"
#include "formats/size_checks.hpp"

namespace gridroute::formats {
namespace {

/// libpng, with its long jumps turned into exceptions.
class PngDecoder {
 public:
  explicit PngDecoder(const Source& source) : source_(source), rest_(source.bytes()) {
    png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                 [](png_structp, png_const_charp) {});
    info = png_create_info_struct(png);
    if (info == nullptr) {
      png_destroy_read_struct(&png, nullptr, nullptr);
      throw std::bad_alloc();
    }
    png_set_read_fn(png, this, on_read);
  }
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png, &info, nullptr); }

  /// Runs calls of libpng, which may take `budget` bytes of the file. `calls` must hold nothing
  /// with a destructor.
  template <class Calls>
  void run(std::size_t budget, Calls calls) {
    budget_ = budget;
    if (setjmp(png_jmpbuf(png)) != 0)
      source_.fail("is a damaged PNG image: ", printable(error_.data()));
    calls();
  }

  png_structp png = nullptr;
  png_infop info = nullptr;

 private:
  static void on_error(png_structp png, png_const_charp message) {
    auto& error = static_cast<PngDecoder*>(png_get_error_ptr(png))->error_;
    std::snprintf(error.data(), error.size(), "%s", message);
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep target, std::size_t size) {
    auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
    if (size > self.rest_.size()) png_error(png, "the file is cut short");
    if (size > self.budget_) png_error(png, "it holds more data than its size needs");
    self.rest_.remove_prefix(self.rest_.copy(reinterpret_cast<char*>(target), size));
    self.budget_ -= size;
  }

  const Source& source_;
  std::string_view rest_;
  std::size_t budget_ = 0;
  std::array<char, 200> error_{};
};

class PngImage final : public Image {
 public:
  explicit PngImage(const Source& source) : source_(source), decoder_(source) {
    read_header(source);
    choose_layout();
    row_size_ = png_get_rowbytes(png(), info());
    // An interlaced image completes no row before its last pass.
    bytes_ = Buffer<unsigned char>(row_size_ * (passes_ > 1 ? shape.rows : 1));
    for (int pass = 0; passes_ > 1 && pass < passes_; ++pass) {
      for (int row = 0; row < shape.rows; ++row) decode_row(&bytes_[row * row_size_]);
    }
  }

  const PixelRow& next_row() override {
    if (passes_ == 1) decode_row(bytes_.data());
    const auto bytes = bytes_.span().subspan(passes_ > 1 ? rows_read_++ * row_size_ : 0, row_size_);
    if (palette_.levels.empty()) {
      pixels.unpack(bytes, png_get_channels(png(), info()), max_sample);
    } else {
      check_indexes(bytes);
      pixels.look_up(bytes, palette_);
    }
    return pixels;
  }

 private:
  png_structp png() const { return decoder_.png; }
  png_infop info() const { return decoder_.info; }

  void read_header(const Source& source) {
    decoder_.run(source.size(), [&] {
      png_set_user_limits(png(), PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Text and colour profiles are never unpacked.
      png_set_keep_unknown_chunks(png(), PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png(), info());
    });
    shape = checked_image_shape(source, png_get_image_height(png(), info()),
                                png_get_image_width(png(), info()));
    constexpr std::uint64_t best_compression = 1032;
    if (std::uint64_t{png_get_rowbytes(png(), info())} * shape.rows >
        best_compression * source.size())
      fail_as_too_short(source, shape, "pixels");
  }

  /// Asks for whole bytes a sample. Pixels of one byte or less go through `palette_`.
  void choose_layout() {
    const int depth = png_get_bit_depth(png(), info());
    const int type = png_get_color_type(png(), info());
    max_sample = type == PNG_COLOR_TYPE_PALETTE ? 255 : (1 << depth) - 1;
    const bool transparent = png_get_valid(png(), info(), PNG_INFO_tRNS) != 0;
    if (type == PNG_COLOR_TYPE_PALETTE) read_palette();
    if (type == PNG_COLOR_TYPE_GRAY && depth < 8 && transparent) make_grey_palette();
    const bool expand = transparent && palette_.levels.empty();
    decoder_.run(0, [&] {
      png_set_packing(png());
      if (expand) png_set_tRNS_to_alpha(png());
      passes_ = png_set_interlace_handling(png());
      png_read_update_info(png(), info());
    });
  }

  void read_palette() {
    png_colorp colours = nullptr;
    png_bytep alphas = nullptr;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png(), info(), &colours, &colour_count);
    png_get_tRNS(png(), info(), &alphas, &alpha_count, nullptr);
    std::vector<unsigned char> samples;
    for (int i = 0; i < colour_count; ++i) {
      const auto [red, green, blue] = colours[i];
      samples.insert(samples.end(), {red, green, blue});
      if (alpha_count > 0) samples.push_back(i < alpha_count ? alphas[i] : 255);
    }
    set_palette(samples, alpha_count > 0 ? 4 : 3);
  }

  /// libpng would stretch the greys to 8 bits to add their alpha, and so change them as costs.
  void make_grey_palette() {
    png_color_16p clear = nullptr;
    png_get_tRNS(png(), info(), nullptr, nullptr, &clear);
    std::vector<unsigned char> samples;
    for (int grey = 0; grey <= max_sample; ++grey) {
      samples.push_back(grey);
      samples.push_back(grey == clear->gray ? 0 : max_sample);
    }
    set_palette(samples, 2);
  }

  void set_palette(std::span<const unsigned char> samples, int channels) {
    palette_.keeps_colours = palette_.keeps_lumas = true;
    palette_.unpack(samples, channels, max_sample);
  }

  /// libpng lets an index past the palette through.
  void check_indexes(std::span<const unsigned char> indexes) const {
    unsigned char most = 0;
    for (const unsigned char index : indexes) most = std::max(most, index);
    if (most >= palette_.levels.size()) {
      source_.fail("is a damaged PNG image: a pixel has colour ", int{most},
                   ", but the palette ends at ", palette_.levels.size() - 1);
    }
  }

  /// After the last row libpng would unpack whatever else the file holds, hence the budget.
  void decode_row(unsigned char* target) {
    decoder_.run(2 * row_size_ + (1 << 16), [&] { png_read_row(png(), target, nullptr); });
  }

  const Source& source_;
  PngDecoder decoder_;
  int passes_ = 1;
  std::size_t row_size_ = 0;
  std::size_t rows_read_ = 0;
  Buffer<unsigned char> bytes_;
  /// Empty if pixels are samples and no indexes.
  PixelRow palette_;
};

}  // namespace

std::unique_ptr<Image> open_png(const Source& source) {
  if (!is_png(source.head())) source.fail(Code::wrong_format, "is no PNG image");
  return std::make_unique<PngImage>(source);
}

}  // namespace gridroute::formats
