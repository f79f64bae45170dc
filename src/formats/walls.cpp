#include "formats/walls.hpp"

namespace gridroute {

void invert_known(BitGrid& floor, const BitGrid* unknown) {
  floor.invert();
  if (unknown == nullptr) return;
  for (int row = 0; row < floor.shape().rows; ++row) {
    for (int word = 0; word < floor.row_words(); ++word) {
      floor.row(row)[word] ^= unknown->row(row)[word];
    }
  }
}

}  // namespace gridroute
