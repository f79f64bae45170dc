// Reads JPEG images with libjpeg, as stored, whatever orientation or colour profile the file names.
#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>

// clang-format off: jerror.h needs the other first.
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "formats/images/image.hpp"
#include "formats/limits.hpp"
#include "formats/size_checks.hpp"

namespace gridroute::formats {
namespace {

/// libjpeg, with its errors turned into exceptions. So are its warnings, after which it would make
/// pixels up.
class JpegDecoder {
 public:
  explicit JpegDecoder(const Source& source) : source_(source) {
    jpeg.err = jpeg_std_error(&errors_);
    jpeg.client_data = this;
    errors_.error_exit = leave;
    errors_.emit_message = [](j_common_ptr common, int level) {
      if (level < 0 && common->err->msg_code != JWRN_JFIF_MAJOR) leave(common);
    };
    progress_.progress_monitor = [](j_common_ptr common) {
      if (static_cast<JpegDecoder*>(common->client_data)->has_too_many_scans()) leave(common);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg); }

  void read_header() {
    const std::string_view bytes = source_.bytes();
    run([&] {
      jpeg_create_decompress(&jpeg);
      jpeg.progress = &progress_;
      jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&jpeg, TRUE);
    });
  }

  /// Runs calls of libjpeg. `calls` must hold nothing with a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(exit_) != 0) fail();
    calls();
  }

  jpeg_decompress_struct jpeg{};

 private:
  [[noreturn]] static void leave(j_common_ptr common) {
    std::longjmp(static_cast<JpegDecoder*>(common->client_data)->exit_, 1);
  }

  bool has_too_many_scans() const { return jpeg.input_scan_number > max_jpeg_scans; }

  [[noreturn]] void fail() {
    if (has_too_many_scans())
      source_.fail("the JPEG image is ", past_limit(max_jpeg_scans), " scans");
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (errors_.msg_code == JWRN_JPEG_EOF)
      source_.fail("is a damaged JPEG image: the file is cut short");
    std::array<char, JMSG_LENGTH_MAX> message{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg), message.data());
    source_.fail("is a damaged or unusual JPEG image: ", printable(message.data()));
  }

  const Source& source_;
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf exit_{};
};

class JpegImage final : public Image {
 public:
  explicit JpegImage(const Source& source) : decoder_(source) {
    decoder_.read_header();
    shape = checked_image_shape(source, jpeg().image_height, jpeg().image_width);
    check_kind(source);
    check_size(source);
    // This reads all the scans, if there are several.
    decoder_.run([&] { jpeg_start_decompress(&jpeg()); });
    if (!has_all_scans()) source.fail("is a damaged JPEG image: some of its scans are missing");
    samples_.resize(std::size_t{jpeg().output_width} * jpeg().output_components);
  }

  const PixelRow& next_row() override {
    const int channels = jpeg().output_components;
    decoder_.run([&] {
      JSAMPROW target = samples_.data();
      jpeg_read_scanlines(&jpeg(), &target, 1);
      // Damage often shows only as data left over at the end.
      if (jpeg().output_scanline == jpeg().output_height) jpeg_finish_decompress(&jpeg());
    });
    pixels.unpack(samples_, channels, max_sample);
    return pixels;
  }

 private:
  jpeg_decompress_struct& jpeg() { return decoder_.jpeg; }
  std::span<const jpeg_component_info> components() {
    return {jpeg().comp_info, static_cast<std::size_t>(jpeg().num_components)};
  }

  void check_kind(const Source& source) {
    if (jpeg().out_color_space != JCS_GRAYSCALE && jpeg().out_color_space != JCS_RGB) {
      source.fail(Code::wrong_format,
                  "is a JPEG image in CMYK or other inks; save it as RGB or grey");
    }
    // Such data may end at any point, so a cut could not be told.
    if (jpeg().arith_code != FALSE)
      source.fail(Code::wrong_format, "is a JPEG image with arithmetic coding; save it without");
  }

  /// A block of 8 by 8 samples takes at least one bit of the file.
  void check_size(const Source& source) {
    std::size_t blocks = 0;
    for (const jpeg_component_info& component : components())
      blocks += std::size_t{component.width_in_blocks} * component.height_in_blocks;
    if (blocks > std::uint64_t{8} * source.size()) fail_as_too_short(source, shape, "pixels");
    if (jpeg_has_multiple_scans(&jpeg()) != FALSE && blocks * sizeof(JBLOCK) > max_jpeg_memory) {
      source.fail("a progressive JPEG image of ", shape, " is ", past_size_limit(max_jpeg_memory),
                  " of memory; save it as a baseline JPEG or a PNG");
    }
  }

  /// Without some, libjpeg would give a blurred or grey image, and no warning.
  bool has_all_scans() {
    return std::ranges::all_of(components(), [&](const jpeg_component_info& component) {
      if (jpeg().coef_bits == nullptr) return component.quant_table != nullptr;
      return std::ranges::count(jpeg().coef_bits[component.component_index], 0) == DCTSIZE2;
    });
  }

  JpegDecoder decoder_;
  std::vector<unsigned char> samples_;
};

}  // namespace

std::unique_ptr<Image> open_jpeg(const Source& source) {
  if (!is_jpeg(source.head())) source.fail(Code::wrong_format, "is no JPEG image");
  return std::make_unique<JpegImage>(source);
}

}  // namespace gridroute::formats
