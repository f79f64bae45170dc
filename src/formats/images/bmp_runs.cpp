// Expands a BMP's run-length code, which stb_image does not read. The code is pairs of bytes: a
// count and what to repeat, or zero and an order.
#include "formats/images/bmp_file.hpp"

namespace gridroute::formats {
namespace {

class BmpRunReader {
 public:
  BmpRunReader(const Source& source, const BmpFile& file)
      : source_(source), file_(file), rest_(file.data) {}

  void read_row(std::span<char> row) {
    // Some writers code the row's padding too.
    const std::size_t room = file_.row_size() * 8 / file_.depth;
    std::size_t col = 0;
    while (const auto run = next_run()) {
      if (col + run->count > room) fail_as_damaged_bmp(source_, "a row is longer than its width");
      for (std::size_t i = 0; i < run->count && col + i < row.size(); ++i)
        row[col + i] = pixel_of(*run, i);
      col += run->count;
    }
    if (col < row.size()) fail_for_gap();
  }

 private:
  struct Stretch {
    std::size_t count;
    /// One byte to repeat, or all of them.
    std::string_view bytes;
  };

  [[noreturn]] void fail_for_gap() const {
    source_.fail("the BMP image leaves some of its pixels out");
  }

  std::string_view take(std::size_t size) {
    if (size > rest_.size()) fail_as_damaged_bmp(source_, "the file is cut short");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  /// Nothing at the end of a row.
  std::optional<Stretch> next_run() {
    enum Order : std::uint8_t { end_row, end_image, skip };
    if (const std::size_t count = little_endian(take(1)); count > 0) return Stretch{count, take(1)};
    const std::size_t order = little_endian(take(1));
    if (order == skip) fail_for_gap();
    if (order == end_image) rest_ = {};
    if (order == end_row || order == end_image) return std::nullopt;
    return Stretch{order, take((order * file_.depth + 15) / 16 * 2)};
  }

  char pixel_of(const Stretch& run, std::size_t index) const {
    const char byte = run.bytes[run.bytes.size() == 1 ? 0 : index * file_.depth / 8];
    if (file_.depth == 8) return byte;
    return static_cast<char>((index % 2 == 0 ? byte >> 4 : byte) & 15);
  }

  const Source& source_;
  const BmpFile& file_;
  std::string_view rest_;
};

}  // namespace

Buffer<char> expand_bmp_runs(const Source& source, const BmpFile& file) {
  Buffer<char> pixels(file.shape.area());
  BmpRunReader reader(source, file);
  for (int row = 0; row < file.shape.rows; ++row)
    reader.read_row(pixels.span().subspan(file.shape.index_of({row, 0}), file.shape.cols));
  return pixels;
}

}  // namespace gridroute::formats
