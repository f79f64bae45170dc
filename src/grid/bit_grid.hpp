#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/buffer.hpp"
#include "grid/window.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::grid {

/// The most cells that a bitmap holds. A grid with more is *vast*.
inline constexpr std::int64_t max_bitmap_area = std::int64_t{1} << 32;

/// One bit a cell; in a map, set means free. A clear word stands before each row, and a clear row
/// above and below the grid, so searches look one cell past any edge without checking.
class BitGrid {
 public:
  /// All cells clear. Throws `InputError` if the shape is vast.
  explicit BitGrid(Shape shape);
  /// All cells set.
  static BitGrid filled(Shape shape);
  BitGrid clone() const;

  Shape shape() const { return shape_; }
  /// The words that hold a row's cells, and the distance from a word to the one below it.
  int row_words() const { return static_cast<int>(stride_) - 1; }
  std::size_t stride() const { return stride_; }

  /// All words, padding included, and the place among them of the word that holds `cell`.
  std::span<const Word> words() const { return words_.span(); }
  std::size_t word_of(Cell cell) const { return (cell.row + 1) * stride_ + 1 + (cell.col >> 6); }

  /// The words of a row, from row −1 to the one past the last. Bits past the last column must stay
  /// clear.
  const Word* row(int row) const { return words_.data() + word_of({row, 0}); }
  Word* row(int row) { return words_.data() + word_of({row, 0}); }

  /// `cell` may lie one step outside the grid.
  bool operator[](Cell cell) const { return (words_[word_of(cell)] & bit_at(cell.col)) != 0; }
  void set(Cell cell) { words_[word_of(cell)] |= bit_at(cell.col); }
  void clear(Cell cell) { words_[word_of(cell)] &= ~bit_at(cell.col); }

  void assign(Cell cell, bool value) { value ? set(cell) : clear(cell); }

  /// For a span that is not empty.
  void set(int row, Span span) {
    for_words(this->row(row), span, [](Word& word, Word bits) { word |= bits; });
  }
  void clear(int row, Span span) {
    for_words(this->row(row), span, [](Word& word, Word bits) { word &= ~bits; });
  }
  bool all_set(int row, Span span) const;

  /// Makes the cells of `window` those of `source`, whose cell 0,0 lies at `corner` here. The
  /// corner's column is a multiple of 64.
  void paste(const BitGrid& source, Window window, Cell corner = {});
  /// The cells of a window whose first column is a multiple of 64.
  BitGrid cropped(Window window) const;

  void invert();
  /// Clears each cell that is clear in `other`, which has the same shape.
  void intersect(const BitGrid& other);
  /// The same within a window.
  void intersect(const BitGrid& other, Window window);
  /// Sets each cell that is set in `other`.
  void unite(const BitGrid& other);
  /// Inverts each cell that is set in `other`.
  void flip(const BitGrid& other);
  std::int64_t count() const;
  std::size_t bytes() const { return bytes_of(words_); }

 private:
  /// Calls `visit` with the place of each word.
  template <class Visit>
  void for_each_word(Visit visit) const;

  template <class Change>
  static void for_words(Word* words, Span span, Change change) {
    const int last = span.last >> 6;
    Word bits = bits_from(span.first);
    for (int word = span.first >> 6; word < last; ++word, bits = all_bits)
      change(words[word], bits);
    change(words[last], bits & bits_through(span.last));
  }

  Shape shape_;
  std::size_t stride_;
  Buffer<Word> words_;
};

/// Those of `cells` that are set, in order.
std::vector<Cell> set_among(std::span<const Cell> cells, const BitGrid& bits);

/// Rejects a shape with a side outside 1 to `max_side`.
void check_shape(Shape shape);

/// Whether a grid of this shape is too large for a bitmap. Each row takes at least two words, so a
/// very tall grid counts as wider than it is.
bool is_vast(Shape shape);

/// The words, and the bytes, that a bitmap of this shape takes.
std::int64_t bitmap_words(Shape shape);
double bitmap_bytes(Shape shape);

}  // namespace gridroute::grid
