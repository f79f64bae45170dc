#include "formats/rasters/asc_raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include "formats/rasters/walls.hpp"

namespace gridroute::formats {
namespace {

constexpr double largest_asc_float = std::numeric_limits<float>::max();

bool is_asc_null(std::string_view word) { return word.size() == 4 && lowered(word) == "null"; }

/// `null` is no data, whatever the header says.
std::optional<double> to_asc_cell(std::string_view word) {
  if (const auto number = to_number_with_comma(word)) return number;
  return is_asc_null(word) ? std::optional(std::numeric_limits<double>::quiet_NaN()) : std::nullopt;
}

class AscHeader {
 public:
  explicit AscHeader(const Source& source) : source_(source) {}

  void add(std::size_t line, const std::string& key, std::string_view value) {
    const bool is_no_data = key == "nodata_value";
    if (is_no_data) no_data_has_decimals = value.find_first_of(".,") != std::string_view::npos;
    const auto number =
        is_no_data && is_asc_null(value) ? -largest_asc_float : to_number_with_comma(value);
    if (!number) source_.fail_at(line, key, " must be a number, not ", quote(value));
    if (!values_.emplace(key, *number).second) source_.fail_at(line, key, " is given twice");
  }

  std::optional<double> find(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
  }

  double need(const std::string& key) const {
    if (const auto value = find(key)) return *value;
    source_.fail("the header has no ", key);
  }

  Frame frame() const {
    if (find("dx") != find("dy")) source_.fail("the cells must be square, but dx and dy differ");
    const double side = find("dx") ? need("dx") : need("cellsize");
    const auto corner = [&](char axis) {
      const auto centre = find(concat(axis, "llcenter"));
      return centre ? *centre - side / 2 : need(concat(axis, "llcorner"));
    };
    const Frame frame{.origin = {corner('x'), corner('y')}, .resolution = side};
    source_.blame([&] { check_frame(frame); });
    return frame;
  }

  bool no_data_has_decimals = false;

 private:
  const Source& source_;
  std::map<std::string, double> values_;
};

}  // namespace

bool is_asc_key(std::string_view key) {
  constexpr std::array<std::string_view, 10> keys{
      "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
      "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
  return std::ranges::count(keys, key) > 0;
}

AscRaster::AscRaster(const Source& source) : source_(source), lines_(source.text()) {
  AscHeader header(source);
  std::string_view word = next_word();
  for (; !word.empty() && !to_asc_cell(word); word = next_word()) {
    const std::string key = lowered(word);
    if (!is_asc_key(key))
      source.fail_at(lines_.number(), quote(word), " is no key of an .asc header");
    header.add(lines_.number(), key, take_word(line_));
  }
  if (!word.empty()) line_ = {word.begin(), line_.end()};
  const double cols = header.need("ncols");
  shape = checked_shape(source, header.need("nrows"), cols);
  frame = header.frame();
  no_data_ = header.find("nodata_value").value_or(-9999);
  no_data_mark = no_data_;
  if (!word.empty()) cells_ = {word.begin(), source.text().end()};
  if (header.no_data_has_decimals || no_data_ < std::numeric_limits<std::int32_t>::min() ||
      no_data_ > std::numeric_limits<std::int32_t>::max())
    holds_floats_ = true;
  if (shape.area() > std::ssize(source.text()) / 2) {
    source.fail("the header promises ", shape, " cells, but the file is too short for them");
  }
}

std::string_view AscRaster::next_word() {
  const std::string_view word = take_word(line_);
  if (!word.empty()) return word;
  line_ = lines_.next_content().value_or("");
  return take_word(line_);
}

bool AscRaster::holds_floats() {
  if (!holds_floats_) holds_floats_ = cells_.find_first_of(".,eE") != std::string_view::npos;
  return *holds_floats_;
}

bool AscRaster::is_no_data(double number) {
  if (number == no_data_) return true;
  // The header and the cells may round the lowest float to different numbers of digits.
  if (std::abs(number) > 1e38) return std::abs(number / no_data_ - 1) < 1e-5;
  return std::abs(no_data_) <= largest_asc_float &&
         static_cast<float>(number) == static_cast<float>(no_data_) && holds_floats();
}

void AscRaster::read_row(std::span<double> numbers) {
  for (int col = 0; col < shape.cols; ++col) {
    const std::string_view word = next_word();
    auto number = to_number(word);
    if (!number) number = to_asc_cell(word);
    if (word.empty()) {
      source_.fail("the header promises ", shape, " cells, but the file ends after ",
                   shape.index_of({row_, col}));
    }
    if (!number)
      source_.fail_at(lines_.number(), "cell ", fact("cell", Cell{row_, col}),
                      " must be a number, not ", quote(word));
    numbers[col] = is_no_data(*number) ? std::numeric_limits<double>::quiet_NaN() : *number;
  }
  ++row_;
}

void AscRaster::finish() {
  if (!next_word().empty()) {
    source_.fail_at(lines_.number(), "the header promises ", shape, " cells, but there are more");
  }
}

}  // namespace gridroute::formats
