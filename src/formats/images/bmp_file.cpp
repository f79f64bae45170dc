#include "formats/images/bmp_file.hpp"

#include <algorithm>
#include <bit>

#include "formats/images/image.hpp"
#include "formats/size_checks.hpp"

namespace gridroute::formats {
namespace {

class BmpHeaderReader {
 public:
  explicit BmpHeaderReader(const Source& source) : source_(source), bytes_(source.bytes()) {}

  BmpFile read() && {
    const std::size_t header_size = field(14);
    if (!is_among(header_size, {12, 40, 52, 56, 108, 124}))
      fail_as_unusual("a header of ", header_size, " bytes");
    header_end_ = 14 + header_size;
    if (is_oldest_kind()) {
      file_.shape = checked_image_shape(source_, field(20, 2), field(18, 2));
      file_.depth = static_cast<int>(field(24, 2));
    } else {
      read_layout();
    }
    if (!is_among(file_.depth, {1, 4, 8, 16, 24, 32}))
      fail_as_unusual(file_.depth, " bits a pixel");
    const std::size_t start = field(10);
    if (start < header_end_) fail_as_damaged_bmp(source_, "its pixels begin within its header");
    file_.data = bytes_.substr(std::min(start, bytes_.size()));
    if (least_data_size() > file_.data.size()) fail_as_too_short(source_, file_.shape, "pixels");
    if (file_.depth <= 8) read_palette(bytes_.substr(header_end_, start - header_end_));
    return std::move(file_);
  }

 private:
  static bool is_among(std::size_t number, std::initializer_list<std::size_t> choices) {
    return std::ranges::count(choices, number) > 0;
  }

  template <class... Parts>
  [[noreturn]] void fail_as_unusual(const Parts&... feature) const {
    source_.fail(Code::wrong_format, "is a BMP image with ", feature...,
                 ", which cannot be read; save it as a PNG");
  }

  std::uint32_t field(std::size_t offset, std::size_t size = 4) const {
    if (offset + size > bytes_.size()) fail_as_damaged_bmp(source_, "the file is cut short");
    return little_endian(bytes_.substr(offset, size));
  }

  bool is_oldest_kind() const { return field(14) == 12; }

  void read_layout() {
    const std::int64_t height = static_cast<std::int32_t>(field(22));
    file_.shape = checked_image_shape(source_, std::abs(height), field(18));
    file_.top_down = height < 0;
    const int depth = file_.depth = static_cast<int>(field(28, 2));
    const std::uint32_t coding = field(30);
    if ((coding == 1 && depth == 8) || (coding == 2 && depth == 4)) {
      file_.run_length_coded = true;
    } else if (coding == 3 && (depth == 16 || depth == 32)) {
      read_masks();
    } else if (coding != 0) {
      fail_as_unusual("compression ", coding, " and ", depth, " bits a pixel");
    } else if (depth == 16) {
      file_.masks = {0x7C00, 0x3E0, 0x1F, 0};
    } else if (depth == 32) {
      file_.masks = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    }
  }

  /// They stand at one place, whether the header's size counts them or not.
  void read_masks() {
    header_end_ = std::max<std::size_t>(header_end_, 66);
    file_.masks = {field(54), field(58), field(62), header_end_ >= 70 ? field(66) : 0};
    std::uint32_t taken = file_.depth == 16 ? 0xFFFF0000 : 0;
    for (const std::uint32_t mask : file_.masks) {
      const int bits = std::popcount(mask);
      const bool has_gaps = bits > 0 && std::countl_zero(mask) + bits + std::countr_zero(mask) < 32;
      if (has_gaps || (mask & taken) != 0)
        fail_as_damaged_bmp(source_, "its colour masks overlap or have gaps");
      if (bits > 8) fail_as_unusual(bits, " bits a sample");
      taken |= mask;
    }
  }

  /// A run takes two bytes for up to 255 pixels. Some writers do not pad the last row.
  std::uint64_t least_data_size() const {
    const auto cols = static_cast<std::uint64_t>(file_.shape.cols);
    if (file_.run_length_coded) return (cols + 254) / 255 * 2 * file_.shape.rows;
    return std::uint64_t{file_.row_size()} * (file_.shape.rows - 1) + (cols * file_.depth + 7) / 8;
  }

  void read_palette(std::string_view room) {
    const std::size_t entry_size = is_oldest_kind() ? 3 : 4;
    const std::size_t stated = is_oldest_kind() ? 0 : field(46);
    std::size_t count = std::min(room.size() / entry_size, std::size_t{1} << file_.depth);
    if (stated > 0) count = std::min(count, stated);
    if (count == 0) fail_as_damaged_bmp(source_, "it has no palette");
    for (std::size_t i = 0; i < count; ++i)
      file_.palette.append(room.substr(i * entry_size, 3)).push_back(0);
  }

  const Source& source_;
  std::string_view bytes_;
  std::size_t header_end_ = 0;
  BmpFile file_;
};

}  // namespace

BmpFile read_bmp_file(const Source& source) { return BmpHeaderReader(source).read(); }

std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    number |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  return number;
}

}  // namespace gridroute::formats
