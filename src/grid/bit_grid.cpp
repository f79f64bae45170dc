#include "grid/bit_grid.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/layers.hpp"

namespace gridroute::grid {
namespace {

std::size_t stride_for(Shape shape) { return (shape.cols + word_bits - 1) / word_bits + 1; }

Shape checked_for_bitmap(Shape shape) {
  check_shape(shape);
  if (is_vast(shape)) {
    reject(Code::needs_bitmap, "a grid of ", fact("shape", shape),
           " cells is too large for a bitmap, which would take ", memory_size(bitmap_bytes(shape)));
  }
  return shape;
}

}  // namespace

std::vector<Cell> set_among(std::span<const Cell> cells, const BitGrid& bits) {
  std::vector<Cell> kept;
  std::ranges::copy_if(cells, std::back_inserter(kept), [&](Cell cell) { return bits[cell]; });
  return kept;
}

void check_shape(Shape shape) {
  if (std::min(shape.rows, shape.cols) < 1 || std::max(shape.rows, shape.cols) > max_side) {
    reject("a grid cannot be ", fact("shape", shape), ": each side must be from 1 to ", max_side);
  }
}

bool is_vast(Shape shape) {
  return shape.area() > max_bitmap_area || shape.rows > max_bitmap_area / word_bits;
}

std::int64_t bitmap_words(Shape shape) {
  return (std::int64_t{shape.rows} + 2) * static_cast<std::int64_t>(stride_for(shape)) + 2;
}

double bitmap_bytes(Shape shape) { return static_cast<double>(bitmap_words(shape)) * sizeof(Word); }

template <class Visit>
void BitGrid::for_each_word(Visit visit) const {
  constexpr std::size_t between_looks = 1 << 17;
  const std::size_t size = words_.size();
  for (std::size_t first = 0; first < size; first += between_looks) {
    if (first > 0) check_deadline();
    const std::size_t end = std::min(first + between_looks, size);
    for (std::size_t i = first; i < end; ++i) visit(i);
  }
}

BitGrid::BitGrid(Shape shape)
    : shape_(checked_for_bitmap(shape)), stride_(stride_for(shape)), words_(bitmap_words(shape)) {}

BitGrid BitGrid::filled(Shape shape) {
  BitGrid grid(shape);
  grid.set(0, {0, shape.cols - 1});
  Effort effort;
  for (int row = 1; row < shape.rows; ++row) {
    effort.spend(grid.row_words());
    std::copy_n(grid.row(0), grid.row_words(), grid.row(row));
  }
  return grid;
}

BitGrid BitGrid::clone() const {
  BitGrid copy(shape_);
  for_each_word([&](std::size_t i) { copy.words_[i] = words_[i]; });
  return copy;
}

bool BitGrid::all_set(int row, Span span) const {
  const Word* const words = this->row(row);
  const int last = span.last >> 6;
  Word wanted = bits_from(span.first);
  for (int word = span.first >> 6; word < last; ++word, wanted = all_bits) {
    if ((wanted & ~words[word]) != 0) return false;
  }
  return (wanted & bits_through(span.last) & ~words[last]) == 0;
}

void BitGrid::paste(const BitGrid& source, Window window, Cell corner) {
  for (int r = window.rows.first; r <= window.rows.last; ++r) {
    const Word* from = source.row(r - corner.row) + (window.cols.first - corner.col) / word_bits;
    for_words(row(r), window.cols, [&](Word& word, Word bits) { word ^= (word ^ *from++) & bits; });
  }
}

BitGrid BitGrid::cropped(Window window) const {
  BitGrid crop(window.shape());
  crop.paste(*this, Window::whole(crop.shape()), {-window.rows.first, -window.cols.first});
  return crop;
}

void BitGrid::invert() {
  Effort effort;
  for (int r = 0; r < shape_.rows; ++r) {
    effort.spend(row_words());
    for_words(row(r), {0, shape_.cols - 1}, [](Word& word, Word bits) { word ^= bits; });
  }
}

void BitGrid::intersect(const BitGrid& other) {
  for_each_word([&](std::size_t i) { words_[i] &= other.words_[i]; });
}

void BitGrid::intersect(const BitGrid& other, Window window) {
  for (int r = window.rows.first; r <= window.rows.last; ++r) {
    const Word* from = other.row(r) + window.cols.first / word_bits;
    for_words(row(r), window.cols, [&](Word& word, Word bits) { word &= *from++ | ~bits; });
  }
}

void BitGrid::unite(const BitGrid& other) {
  for_each_word([&](std::size_t i) { words_[i] |= other.words_[i]; });
}

void BitGrid::flip(const BitGrid& other) {
  for_each_word([&](std::size_t i) { words_[i] ^= other.words_[i]; });
}

std::int64_t BitGrid::count() const {
  std::int64_t count = 0;
  run_vectorized([&] { for_each_word([&](std::size_t i) { count += std::popcount(words_[i]); }); });
  return count;
}

}  // namespace gridroute::grid
