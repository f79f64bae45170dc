// A `Line` in standard C++, for compilers that have no vector types.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "grid/blocks.hpp"

namespace gridroute::search {

/// A number for each cell along a block. It is read and written in the order of the cells. Once it
/// is *dealt*, it has whatever order makes it quickest to shift, which here is the same.
class PlainLine {
  using Line = PlainLine;

 public:
  static constexpr int size = Blocks::side;

  static Line all(double value) {
    return made([&](int) { return value; });
  }
  /// From `size` numbers of any type.
  template <class Number>
  static Line of(const Number* numbers) {
    return made([&](int i) { return static_cast<double>(numbers[i]); });
  }
  /// 0 where a bit is set, and infinity where it is clear.
  static Line barriers(std::uint64_t open) {
    return made([&](int i) { return (open >> i & 1) != 0 ? 0 : HUGE_VAL; });
  }

  void write(Blocks::Edge& numbers) const { numbers = cells_; }
  /// For whole numbers that each fit a byte.
  void write_bytes(std::uint8_t* bytes) const {
    for (int i = 0; i < size; ++i)
      bytes[i] = static_cast<std::uint8_t>(static_cast<int>(cells_[i]));
  }

  /// The next four are for a line that is dealt.
  double operator[](int cell) const { return cells_[cell]; }
  void lower(int cell, double value) { cells_[cell] = std::min(cells_[cell], value); }
  /// The same for the first cell or the last, without a way through memory.
  template <int cell>
  Line lowered(double value) const {
    return made([&](int i) { return i == cell ? std::min(cells_[i], value) : cells_[i]; });
  }
  /// Each cell takes the number of the cell `offset` further on, which is 1 or −1. Past the ends
  /// lies infinity.
  template <int offset>
  Line shifted() const {
    return made([&](int i) {
      return i + offset >= 0 && i + offset < size ? cells_[i + offset] : HUGE_VAL;
    });
  }

  Line dealt() const { return *this; }
  /// Undoes that.
  Line gathered() const { return *this; }

  friend Line operator+(const Line& a, const Line& b) {
    return made([&](int i) { return a[i] + b[i]; });
  }
  friend Line operator-(const Line& a, const Line& b) {
    return made([&](int i) { return a[i] - b[i]; });
  }
  friend Line operator*(double factor, const Line& line) {
    return made([&](int i) { return factor * line[i]; });
  }

  /// `yes` where `a` is below `b`, and elsewhere `no`.
  friend Line where_below(const Line& a, const Line& b, const Line& yes, const Line& no) {
    return made([&](int i) { return a[i] < b[i] ? yes[i] : no[i]; });
  }
  /// Where `a` is not a number, both give `b`.
  friend Line lesser(const Line& a, const Line& b) { return where_below(a, b, a, b); }
  friend Line greater(const Line& a, const Line& b) { return where_below(b, a, a, b); }

  double least() const { return std::ranges::min(cells_); }

  /// Notes whether any two lines that it has seen were different.
  class Changes {
   public:
    void note(const Line& before, const Line& after) {
      for (int i = 0; i < size; ++i)
        bits_ |= std::bit_cast<std::uint64_t>(before[i]) ^ std::bit_cast<std::uint64_t>(after[i]);
    }
    bool any() const { return bits_ != 0; }

   private:
    std::uint64_t bits_ = 0;
  };

  /// Calls `visit` with the number of each row of a block.
  template <class Visit>
  static void for_each_row(Visit visit) {
    for (int row = 0; row < size; ++row) visit(row);
  }

  /// A number for each cell of a block.
  using Sheet = std::array<Line, size>;

  /// Swaps rows and columns. Either side's lines may be dealt or not.
  template <bool from_dealt, bool to_dealt>
  static void transpose(const Sheet& from, Sheet& to) {
    for_each_row([&](int row) { to[row] = made([&](int col) { return from[col][row]; }); });
  }

 private:
  template <class Make>
  static Line made(Make make) {
    Line line;
    for (int i = 0; i < size; ++i) line.cells_[i] = make(i);
    return line;
  }

  Blocks::Edge cells_;
};

}  // namespace gridroute::search
