// A `Line` in the vector types of GCC and Clang, whose registers hold `lanes` doubles each.
// `PlainLine` says what each member does.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "grid/blocks.hpp"

namespace gridroute::search {

template <int lanes>
struct Registers;
template <>
struct Registers<2> {
  using Doubles [[gnu::vector_size(16)]] = double;
  using Unaligned [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = double;
  using Words [[gnu::vector_size(16)]] = std::int64_t;
};
template <>
struct Registers<4> {
  using Doubles [[gnu::vector_size(32)]] = double;
  using Unaligned [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = double;
  using Words [[gnu::vector_size(32)]] = std::int64_t;
};

/// Once it is dealt, neighbouring cells lie in the same lane of neighbouring registers, so that
/// shifting it takes almost no work.
template <int lanes>
class VectorLine {
  using Line = VectorLine;

 public:
  static constexpr int size = Blocks::side;

  VectorLine() = default;
  ~VectorLine() = default;
  // Left to itself, g++ copies through memory in smaller pieces.
  [[gnu::always_inline]] VectorLine(const Line& other) { *this = other; }
  [[gnu::always_inline]] Line& operator=(const Line& other) {
    for_each_part([&](int i) { parts_[i] = other.parts_[i]; });
    return *this;
  }

  [[gnu::always_inline]] static Line all(double value) {
    return made([&](Doubles& part, int) { part = value - Doubles{}; });
  }

  template <class Number>
  [[gnu::always_inline]] static Line of(const Number* numbers) {
    return made([&](Doubles& part, int i) {
      const Number* const own = numbers + i * lanes;
      if constexpr (std::is_same_v<Number, double>) {
        part = *reinterpret_cast<const Unaligned*>(own);
      } else if constexpr (lanes == 4) {
        part = Doubles{double(own[0]), double(own[1]), double(own[2]), double(own[3])};
      } else {
        part = Doubles{double(own[0]), double(own[1])};
      }
    });
  }

  [[gnu::always_inline]] void write(Blocks::Edge& numbers) const {
    for_each_part([&](int i) { *reinterpret_cast<Unaligned*>(&numbers[i * lanes]) = parts_[i]; });
  }

  [[gnu::always_inline]] void write_bytes(std::uint8_t* bytes) const {
    using Ints [[gnu::vector_size(4 * lanes)]] = std::int32_t;
    std::array<std::int32_t, size> numbers;
    for_each_part([&](int i) {
      const Ints part = __builtin_convertvector(parts_[i], Ints);
      std::memcpy(&numbers[i * lanes], &part, sizeof part);
    });
    std::ranges::copy(numbers, bytes);
  }

  [[gnu::always_inline]] static Line barriers(std::uint64_t open) {
    return made([&](Doubles& part, int i) {
      std::memcpy(&part, barriers_by_bits[open >> i * lanes & 15].data(), sizeof part);
    });
  }

  [[gnu::always_inline]] double operator[](int cell) const {
    return parts_[cell % parts][cell / parts];
  }
  void lower(int cell, double value) {
    parts_[cell % parts][cell / parts] = std::min((*this)[cell], value);
  }
  template <int cell>
  [[gnu::always_inline]] Line lowered(double value) const {
    Doubles lone = HUGE_VAL - Doubles{};
    lone[cell / parts] = value;
    Line line = *this;
    line.parts_[cell % parts] = lone < parts_[cell % parts] ? lone : parts_[cell % parts];
    return line;
  }
  template <int offset>
  [[gnu::always_inline]] Line shifted() const {
    const Doubles beyond = Doubles{} + HUGE_VAL;
    return made([&](Doubles& part, int i) {
      const Doubles source = parts_[(i + offset + parts) % parts];
      if (i + offset >= 0 && i + offset < parts) {
        part = source;
      } else if constexpr (lanes == 2) {
        part = __builtin_shufflevector(source, beyond, offset > 0 ? 1 : 2, offset > 0 ? 3 : 0);
      } else if constexpr (offset > 0) {
        part = __builtin_shufflevector(source, beyond, 1, 2, 3, 7);
      } else {
        part = __builtin_shufflevector(source, beyond, 4, 0, 1, 2);
      }
    });
  }

  [[gnu::always_inline]] Line dealt() const {
    Line line;
    for_each_square([&](int square) {
      transpose([&](int i) -> const Doubles& { return parts_[i * squares + square]; },
                [&](int i) -> Doubles& { return line.parts_[square * lanes + i]; });
    });
    return line;
  }
  [[gnu::always_inline]] Line gathered() const {
    Line line;
    for_each_square([&](int square) {
      transpose([&](int i) -> const Doubles& { return parts_[square * lanes + i]; },
                [&](int i) -> Doubles& { return line.parts_[i * squares + square]; });
    });
    return line;
  }

  [[gnu::always_inline]] friend Line operator+(const Line& a, const Line& b) {
    return made([&](Doubles& part, int i) { part = a.parts_[i] + b.parts_[i]; });
  }
  [[gnu::always_inline]] friend Line operator-(const Line& a, const Line& b) {
    return made([&](Doubles& part, int i) { part = a.parts_[i] - b.parts_[i]; });
  }
  [[gnu::always_inline]] friend Line operator*(double factor, const Line& line) {
    return made([&](Doubles& part, int i) { part = factor * line.parts_[i]; });
  }

  [[gnu::always_inline]] friend Line lesser(const Line& a, const Line& b) {
    return made([&](Doubles& part, int i) {
      const Doubles one = a.parts_[i];
      const Doubles other = b.parts_[i];
      part = one < other ? one : other;
    });
  }
  [[gnu::always_inline]] friend Line greater(const Line& a, const Line& b) {
    return made([&](Doubles& part, int i) {
      const Doubles one = a.parts_[i];
      const Doubles other = b.parts_[i];
      part = one > other ? one : other;
    });
  }
  [[gnu::always_inline]] friend Line where_below(const Line& a, const Line& b, const Line& yes,
                                                 const Line& no) {
    return made([&](Doubles& part, int i) {
      part = a.parts_[i] < b.parts_[i] ? yes.parts_[i] : no.parts_[i];
    });
  }

  [[gnu::always_inline]] double least() const {
    Doubles lows = parts_[0];
    for_each_part([&](int i) { lows = parts_[i] < lows ? parts_[i] : lows; });
    double low = lows[0];
    for (int lane = 1; lane < lanes; ++lane) low = lows[lane] < low ? lows[lane] : low;
    return low;
  }

  class Changes {
   public:
    [[gnu::always_inline]] void note(const Line& before, const Line& after) {
      for_each_part([&](int i) {
        bits_ |=
            reinterpret_cast<Words>(before.parts_[i]) ^ reinterpret_cast<Words>(after.parts_[i]);
      });
    }
    [[gnu::always_inline]] bool any() const {
      std::int64_t bits = 0;
      for (int lane = 0; lane < lanes; ++lane) bits |= bits_[lane];
      return bits != 0;
    }

   private:
    typename Registers<lanes>::Words bits_{};
  };

  /// Unrolled, all such loops together would not fit the processor's cache of instructions.
  template <class Visit>
  [[gnu::always_inline]] static void for_each_row(Visit visit) {
#pragma GCC unroll 1
    for (int row = 0; row < size; ++row) visit(row);
  }

  using Sheet = std::array<Line, size>;

  template <bool from_dealt, bool to_dealt>
  [[gnu::always_inline]] static void transpose(const Sheet& from, Sheet& to) {
    const auto cell_of = [](bool dealt, int part, int lane) {
      return dealt ? lane * parts + part : part * lanes + lane;
    };
#pragma GCC unroll 1
    for (int down = 0; down < parts; ++down) {
      for_each_part([&](int across) {
        transpose(
            [&](int i) -> const Doubles& {
              return from[cell_of(to_dealt, down, i)].parts_[across];
            },
            [&](int i) -> Doubles& { return to[cell_of(from_dealt, across, i)].parts_[down]; });
      });
    }
  }

 private:
  using Doubles = typename Registers<lanes>::Doubles;
  using Unaligned = typename Registers<lanes>::Unaligned;
  using Words = typename Registers<lanes>::Words;
  static constexpr int parts = size / lanes;
  /// Each is as many registers as they have lanes.
  static constexpr int squares = parts / lanes;

  alignas(32) static constexpr auto barriers_by_bits = [] {
    std::array<std::array<double, 4>, 16> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      for (int bit = 0; bit < 4; ++bit) table[bits][bit] = (bits >> bit & 1) != 0 ? 0 : HUGE_VAL;
    }
    return table;
  }();

  template <class Visit>
  [[gnu::always_inline]] static void for_each_part(Visit visit) {
#pragma GCC unroll 8
    for (int i = 0; i < parts; ++i) visit(i);
  }

  template <class Visit>
  [[gnu::always_inline]] static void for_each_square(Visit visit) {
#pragma GCC unroll 4
    for (int i = 0; i < squares; ++i) visit(i);
  }

  template <class Make>
  [[gnu::always_inline]] static Line made(Make make) {
    Line line;
    for_each_part([&](int i) { make(line.parts_[i], i); });
    return line;
  }

  template <class From, class To>
  [[gnu::always_inline]] static void transpose(From from, To to) {
    if constexpr (lanes == 2) {
      const Doubles left = __builtin_shufflevector(from(0), from(1), 0, 2);
      to(1) = __builtin_shufflevector(from(0), from(1), 1, 3);
      to(0) = left;
    } else {
      const Doubles upper_even = __builtin_shufflevector(from(0), from(1), 0, 4, 2, 6);
      const Doubles upper_odd = __builtin_shufflevector(from(0), from(1), 1, 5, 3, 7);
      const Doubles lower_even = __builtin_shufflevector(from(2), from(3), 0, 4, 2, 6);
      const Doubles lower_odd = __builtin_shufflevector(from(2), from(3), 1, 5, 3, 7);
      to(0) = __builtin_shufflevector(upper_even, lower_even, 0, 1, 4, 5);
      to(1) = __builtin_shufflevector(upper_odd, lower_odd, 0, 1, 4, 5);
      to(2) = __builtin_shufflevector(upper_even, lower_even, 2, 3, 6, 7);
      to(3) = __builtin_shufflevector(upper_odd, lower_odd, 2, 3, 6, 7);
    }
  }

  std::array<Doubles, parts> parts_;
};

}  // namespace gridroute::search
