// A priority queue for whole keys that never fall, in constant time a call. A window of 4,096 slots
// lies over the lowest keys, each slot a stack, and two levels of bits find the first one in use.
// Keys past the window wait in a pile until it moves on.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/bits.hpp"
#include "base/list.hpp"

namespace gridroute::base {

/// Within a slot the last to come goes first, so A* runs depth first across a plateau. If keys in
/// one slot differ, the search must be ready to visit an item again.
template <class Item>
class SlotQueue {
 public:
  using Key = std::int64_t;
  static constexpr Key no_limit = std::numeric_limits<Key>::max();

  /// A slot holds `width` keys, rounded down to a power of two and at least one.
  void clear(Key width) {
    shift_ = highest_bit(std::max<Key>(width, 1));
    for_each_bit(used_words_, [this](int word) { used_slots_[word] = 0; });
    used_words_ = 0;
    first_key_ = floor_ = 0;
    entries_.clear();
    beyond_.clear();
  }

  void push(Key key, const Item& item) {
    entries_.push_back({key, item, none});
    place(static_cast<Index>(entries_.size() - 1), key);
  }

  /// Visits the items whose key is below `limit`. `visit` may push, and may lower the limit.
  template <class Visit>
  void drain(const Key& limit, Visit&& visit) {
    while (used_words_ != 0 || move_window()) {
      const int word = lowest_bit(used_words_);
      const int slot = word * word_bits + lowest_bit(used_slots_[word]);
      floor_ = first_key_ + (Key{slot} << shift_);
      if (floor_ >= limit) return;
      const Entry entry = entries_[tops_[slot]];
      tops_[slot] = entry.below;
      used_slots_[word] ^= Word{entry.below == none} << (slot & 63);
      used_words_ ^= Word{used_slots_[word] == 0} << word;
      if (entry.key < limit) visit(entry.item);
    }
  }

  /// The least key of the slot that was last visited.
  Key floor() const { return floor_; }

  /// Calls `visit` with each item pushed since the last `clear`.
  template <class Visit>
  void recall(Visit visit) const {
    for (const Entry& entry : entries_) visit(entry.item);
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index none = ~Index{0};
  static constexpr int slots = word_bits * word_bits;

  struct Entry {
    Key key;
    Item item;
    Index below;
  };

  void place(Index index, Key key) {
    const Key slot = (key - first_key_) >> shift_;
    if (slot >= slots) {
      beyond_.push_back(index);
      return;
    }
    Word& used = used_slots_[slot / word_bits];
    // All ones, which is `none`, if the slot was empty.
    entries_[index].below = tops_[slot] | static_cast<Index>((used >> (slot & 63) & 1) - 1);
    tops_[slot] = index;
    used |= bit_at(static_cast<int>(slot));
    used_words_ |= Word{1} << (slot / word_bits);
  }

  /// False if the queue is empty.
  bool move_window() {
    if (beyond_.empty()) return false;
    first_key_ = no_limit;
    for (const Index index : beyond_) first_key_ = std::min(first_key_, entries_[index].key);
    std::swap(beyond_, moving_);
    beyond_.clear();
    for (const Index index : moving_) place(index, entries_[index].key);
    return true;
  }

  int shift_ = 0;
  Key first_key_ = 0;
  Key floor_ = 0;
  List<Entry> entries_;
  std::vector<Index> beyond_;
  std::vector<Index> moving_;
  Word used_words_ = 0;
  std::array<Word, word_bits> used_slots_{};
  std::vector<Index> tops_ = std::vector<Index>(slots);
};

}  // namespace gridroute::base
