#pragma once

#include <cstdint>
#include <new>

#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "base/list.hpp"
#include "grid/lines/line.hpp"

namespace gridroute::search {

/// An item for each point that a search meets, numbered from 0 as they come. Corners lie far apart,
/// so a hash table takes much less memory than a `CellTable`. An `Item` has a member `point`.
template <class Item>
class PointTable {
 public:
  using Number = std::uint32_t;

  void clear() {
    items_.clear();
    spread_over(least_bits);
  }

  Number size() const { return static_cast<Number>(items_.size()); }
  Item& operator[](Number number) { return items_[number]; }
  const Item& operator[](Number number) const { return items_[number]; }

  /// A new point gets an item whose other members have their defaults.
  Number number_of(GridPoint point) {
    Number& slot = slot_of(point);
    if (slot != 0) return slot - 1;
    items_.push_back({point});
    slot = size();
    if (size() >> (bits_ - 2) != 0) [[unlikely]]
      spread_over(bits_ + 2);
    return size() - 1;
  }

 private:
  static constexpr int least_bits = 7;

  Number& slot_of(GridPoint point) {
    constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t key = static_cast<std::uint64_t>(point.row) << 31 ^ point.col;
    const std::size_t last = (std::size_t{1} << bits_) - 1;
    std::size_t place = key * golden_ratio >> (64 - bits_);
    while (slots_[place] != 0 && items_[slots_[place] - 1].point != point)
      place = (place + 1) & last;
    return slots_[place];
  }

  [[GRIDROUTE_NOINLINE]] void spread_over(int bits) {
    if (bits > 33) throw std::bad_alloc();
    bits_ = bits;
    slots_.clear();
    slots_.append(std::size_t{1} << bits, 0);
    Effort effort;
    for (Number number = 0; number < size(); ++number, effort.spend(10))
      slot_of(items_[number].point) = number + 1;
  }

  int bits_ = 0;
  /// They count from 1, so that 0 is none. At most a quarter are in use.
  List<Number> slots_;
  List<Item> items_;
};

}  // namespace gridroute::search
