// A priority queue for keys that rise by at least a known amount at each step (Dial, 1969). A ring
// of buckets lies over the lowest keys, and those past it wait in a heap until it comes near.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <queue>
#include <vector>

#include "base/bits.hpp"

namespace gridroute::base {

/// Gives items bucket by bucket, and within one in the order of their coming. That is exact for a
/// search in which each step raises the key by at least a bucket's width.
template <class Item>
class BucketQueue {
 public:
  /// For keys from `first_key` on that rise by `least_rise` or more a step. A rise above
  /// `greatest_rise` is allowed, but slower.
  void clear(double first_key, double least_rise, double greatest_rise) {
    while (find_used()) empty_current();
    far_ = {};
    width_ = least_rise;
    per_width_ = 1 / least_rise;
    const double needed = std::min<double>(greatest_rise * per_width_ + 4, most_buckets);
    mask_ = std::bit_ceil(static_cast<std::size_t>(needed)) - 1;
    if (ring_.size() <= mask_) ring_.resize(mask_ + 1);
    begin_at(first_key);
  }

  void push(double key, const Item& item) {
    const double place = place_of(key);
    if (place >= horizon_) [[unlikely]] {
      push_far(key, item);
      return;
    }
    const std::size_t slot = std::max(static_cast<std::int64_t>(place), current_) & mask_;
    if (ring_[slot].empty()) used_[slot / word_bits] |= bit_at(static_cast<int>(slot));
    ring_[slot].push_back(item);
  }

  /// Visits the items whose key is below `limit`, and the rest of their buckets; or no more at all
  /// once the limit is negative. `expect` sees most items a little before their turn.
  template <class Visit, class Expect>
  void drain(const double& limit, Visit&& visit, Expect&& expect) {
    constexpr std::size_t lead = 6;
    while (advance() && origin_ + static_cast<double>(current_) * width_ < limit) {
      std::vector<Item>& bucket = ring_[current_ & mask_];
      // Rounding may add to the bucket meanwhile.
      for (std::size_t i = 0; i < bucket.size() && limit >= 0; ++i) {
        if (i + lead < bucket.size()) expect(bucket[i + lead]);
        visit(Item(bucket[i]));
      }
      empty_current();
    }
  }

 private:
  static constexpr int most_buckets = 4096;

  struct Far {
    double key;
    Item item;

    bool operator<(const Far& other) const { return key > other.key; }
  };

  double place_of(double key) const { return (key - origin_) * per_width_; }

  [[gnu::noinline]] void push_far(double key, Item item) { far_.push({key, item}); }

  void begin_at(double key) {
    origin_ = key;
    current_ = 0;
    horizon_ = static_cast<double>(mask_ + 1);
  }

  void empty_current() {
    const std::size_t slot = current_ & mask_;
    ring_[slot].clear();
    used_[slot / word_bits] &= ~bit_at(static_cast<int>(slot));
  }

  /// Moves on to the first bucket in use. False if there is none.
  bool find_used() {
    const std::size_t from = current_ & mask_;
    const std::size_t words = mask_ / word_bits + 1;
    for (std::size_t i = 0; i <= words; ++i) {
      const std::size_t word = (from / word_bits + i) & (words - 1);
      const Word used = used_[word] & (i == 0 ? bits_from(static_cast<int>(from)) : all_bits);
      if (used == 0) continue;
      current_ += static_cast<std::int64_t>((word * word_bits + lowest_bit(used) - from) & mask_);
      return true;
    }
    return false;
  }

  /// The same, with the far items too.
  [[gnu::noinline]] bool advance() {
    if (!find_used()) {
      if (far_.empty()) return false;
      begin_at(far_.top().key);
    }
    horizon_ = static_cast<double>(current_ + mask_ + 1);
    for (; !far_.empty() && place_of(far_.top().key) < horizon_; far_.pop()) {
      push(far_.top().key, far_.top().item);
    }
    return true;
  }

  std::vector<std::vector<Item>> ring_;
  std::array<Word, most_buckets / word_bits> used_{};
  std::priority_queue<Far> far_;
  std::size_t mask_ = 0;
  double width_ = 1;
  double per_width_ = 1;
  /// Buckets count from the key `origin_`. The ring holds those from `current_` up to `horizon_`.
  double origin_ = 0;
  std::int64_t current_ = 0;
  double horizon_ = 0;
};

}  // namespace gridroute::base
