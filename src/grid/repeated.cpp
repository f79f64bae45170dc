#include "grid/repeated.hpp"

#include "base/effort.hpp"
#include "grid/moves/lattice.hpp"

namespace gridroute::grid {
namespace {

/// Fills a clear row with `count` cells of one that has `period`, from its column `first` on.
void repeat_row(Word* row, int count, const Word* source, int period, int first) {
  constexpr int most_at_once = 56;
  for (int done = 0; done < count;) {
    const int piece =
        std::min({most_at_once, count - done, period - first, word_bits - done % word_bits});
    row[done / word_bits] |= (cells_from(source, first) & bits_through(piece - 1))
                             << done % word_bits;
    done += piece;
    first = first + piece == period ? 0 : first + piece;
  }
}

}  // namespace

BitGrid repeated(const BitGrid& cells, Cell corner, Shape shape) {
  const Shape period = cells.shape();
  BitGrid result(shape);
  Effort effort;
  for (int row = 0; row < shape.rows; ++row, effort.spend(result.row_words())) {
    if (row >= period.rows) {
      std::copy_n(result.row(row - period.rows), result.row_words(), result.row(row));
    } else {
      repeat_row(result.row(row), shape.cols, cells.row(folded(corner.row + row, period.rows)),
                 period.cols, folded(corner.col, period.cols));
    }
  }
  return result;
}

}  // namespace gridroute::grid
