#include "formats/size_checks.hpp"

#include <algorithm>
#include <cmath>

#include "formats/limits.hpp"
#include "grid/bit_grid.hpp"

namespace gridroute::formats {
namespace {

constexpr std::int64_t max_rows = max_bitmap_area / word_bits;

}  // namespace

Shape checked_shape(const Source& source, double rows, double cols) {
  for (const double side : {rows, cols}) {
    if (side >= 1 && side <= max_side && side == std::trunc(side)) continue;
    source.fail("a grid cannot be ", rows, 'x', cols,
                ": each side must be a whole number from 1 to ", max_side);
  }
  const Shape shape{static_cast<int>(rows), static_cast<int>(cols)};
  if (is_vast(shape)) {
    source.fail("a grid of ", shape, " is ", past_limit(max_bitmap_area), " cells or ", max_rows,
                " rows");
  }
  return shape;
}

void check_line_count(const Source& source) {
  const std::string_view text = source.text();
  if (std::ssize(text) > max_rows && std::ranges::count(text, '\n') > max_rows) {
    source.fail("is ", past_limit(max_rows), " rows");
  }
}

void check_level_size(const Source& source) {
  if (source.size() > max_level_size)
    source.fail("is ", past_size_limit(max_level_size), " for a level file");
}

void fail_as_too_short(const Source& source, Shape promised, std::string_view items) {
  source.fail("the header promises ", promised, ' ', items, ", but the file is too short for them");
}

}  // namespace gridroute::formats
