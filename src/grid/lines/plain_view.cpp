#include "grid/lines/plain_view.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/effort.hpp"

namespace gridroute::grid {

/// Row by row, it tests the cells between the places where the line comes in and where it goes out.
bool is_in_plain_view(const BitGrid& free, Cell one, Cell other) {
  if (other.col < one.col) std::swap(one, other);
  const std::int64_t rise = std::abs(other.row - one.row);
  const std::int64_t run = other.col - one.col;
  const int down = sign_of(other.row - one.row);
  Effort effort;
  int first = one.col;
  for (int row = 0; row < rise; ++row, effort.spend(5 + run / (16 * rise))) {
    // In parts of a cell, of which it has 2 × rise.
    const std::int64_t out = rise + run * (2 * row + 1);
    const int last = one.col + static_cast<int>(out / (2 * rise));
    if (!free.all_set(one.row + down * row, {first, last})) return false;
    first = last - static_cast<int>(out % (2 * rise) == 0);
  }
  return free.all_set(other.row, {first, other.col});
}

}  // namespace gridroute::grid
