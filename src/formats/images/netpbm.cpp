// Reads PBM, PGM and PPM images, plain (P1 to P3) and raw (P4 to P6).
#include <algorithm>

#include "formats/images/image.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

class NetpbmImage final : public Image {
 public:
  explicit NetpbmImage(const Source& source) : source_(source) {
    if (!is_netpbm(source)) source.fail(Code::wrong_format, "is no PGM, PBM or PPM image");
    plain_ = source.head()[0] != 'P' || source.head()[1] <= '3';
    rest_ = plain_ ? trimmed(source.text()) : source.bytes();
    if (rest_.size() < 2) source.fail("is cut short");
    read_header();
    if (std::uint64_t{least_row_size()} * shape.rows > rest_.size())
      fail_as_too_short(source, shape, "pixels");
  }

  const PixelRow& next_row() override {
    if (plain_) {
      read_plain_row();
    } else {
      read_raw_row();
    }
    if (plain_ && ++rows_read_ == shape.rows && skip_to_number()) {
      source_.fail("the header promises ", shape, " pixels, but there are more");
    }
    return pixels;
  }

 private:
  void read_header() {
    const int kind = (rest_[1] - '1') % 3;
    bilevel_ = kind == 0;
    channels_ = kind == 2 ? 3 : 1;
    rest_.remove_prefix(2);
    const std::int64_t cols = read_number("the width");
    shape = checked_image_shape(source_, read_number("the height"), cols);
    const std::int64_t most = bilevel_ ? 1 : read_number("the largest grey");
    if (most < 1 || most > 65535)
      source_.fail("the largest grey must be from 1 to 65535, not ", most);
    max_sample = static_cast<int>(most);
    if (!plain_) skip_header_end();
  }

  /// One blank ends the header, for the pixels may look like more. A CRLF counts as one only if the
  /// file has a byte to spare.
  void skip_header_end() {
    if (rest_.starts_with('#')) skip_comment();
    const bool crlf = rest_.starts_with("\r\n") &&
                      rest_.size() >= std::uint64_t{least_row_size()} * shape.rows + 2;
    rest_.remove_prefix(std::min<std::size_t>(crlf ? 2 : 1, rest_.size()));
  }

  int sample_size() const { return max_sample > 255 ? 2 : 1; }

  std::size_t least_row_size() const {
    const std::size_t samples = std::size_t{1} * shape.cols * channels_;
    if (plain_) return samples;
    return bilevel_ ? (samples + 7) / 8 : samples * sample_size();
  }

  void skip_comment() { rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size())); }

  /// False at the end of the file.
  bool skip_to_number() {
    while (!rest_.empty() && (is_blank(rest_.front()) || rest_.front() == '#')) {
      if (rest_.front() == '#') {
        skip_comment();
      } else {
        rest_.remove_prefix(1);
      }
    }
    return !rest_.empty();
  }

  std::int64_t read_number(std::string_view what, std::size_t most_digits = 18) {
    if (!skip_to_number()) source_.fail("the file ends where ", what, " should be");
    std::int64_t number = 0;
    std::size_t size = 0;
    for (; size < std::min(most_digits, rest_.size()) && is_digit(rest_[size]); ++size) {
      number = 10 * number + (rest_[size] - '0');
    }
    if (size == 0) source_.fail(what, " must be a whole number, not ", quote(take_word(rest_)));
    rest_.remove_prefix(size);
    return number;
  }

  void check_sample(std::int64_t sample) const {
    if (sample > max_sample)
      source_.fail("a pixel is ", sample, ", but the header allows at most ", max_sample);
  }

  void read_plain_row() {
    samples_.clear();
    for (int i = 0; i < shape.cols * channels_; ++i) {
      // Bits need no blanks between them, and 1 is black.
      const std::int64_t sample = bilevel_ ? read_number("a pixel", 1) : read_number("a pixel");
      check_sample(sample);
      if (sample_size() == 2) samples_.push_back(sample >> 8);
      samples_.push_back((bilevel_ ? 1 - sample : sample) & 255);
    }
    pixels.unpack(samples_, channels_, max_sample);
  }

  void read_raw_row() {
    const std::span bytes(reinterpret_cast<const unsigned char*>(rest_.data()), least_row_size());
    rest_.remove_prefix(bytes.size());
    if (bilevel_) {
      samples_.resize(shape.cols);
      for (std::size_t col = 0; auto& sample : samples_) {
        sample = (bytes[col / 8] << col % 8 & 128) != 0 ? 0 : 1;
        ++col;
      }
      pixels.unpack(samples_, 1, max_sample);
      return;
    }
    if (max_sample < 255) check_sample(std::ranges::max(bytes));
    if (max_sample > 255 && max_sample < 65535) {
      for (std::size_t at = 0; at < bytes.size(); at += 2)
        check_sample(bytes[at] << 8 | bytes[at + 1]);
    }
    pixels.unpack(bytes, channels_, max_sample);
  }

  const Source& source_;
  std::string_view rest_;
  bool plain_ = false;
  bool bilevel_ = false;
  int channels_ = 1;
  int rows_read_ = 0;
  std::vector<unsigned char> samples_;
};

bool begins_with_netpbm_magic(std::string_view text, char last_kind) {
  return text.size() > 2 && text[0] == 'P' && text[1] >= '1' && text[1] <= last_kind &&
         (is_blank(text[2]) || text[2] == '#');
}

}  // namespace

bool is_netpbm(const Source& source) {
  if (begins_with_netpbm_magic(source.head(), '6')) return true;
  // A plain image may have been through a text editor.
  return !binary_kind(source.head()) && begins_with_netpbm_magic(trimmed(source.text()), '3');
}

std::unique_ptr<Image> open_netpbm(const Source& source) {
  return std::make_unique<NetpbmImage>(source);
}

}  // namespace gridroute::formats
