// A priority queue for keys that rise by at least a known amount at each step (Dial, 1969). A ring
// of buckets lies over the lowest keys, and those past it wait in a heap until it comes near.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "base/compiler.hpp"
#include "base/list.hpp"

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

  [[GRIDROUTE_INLINE]] void push(double key, const Item& item) {
    const double place = place_of(key);
    if (place < horizon_) [[likely]] {
      add(place, item);
    } else {
      push_far(key, item);
    }
  }

  /// Visits the items whose key is below `limit`, and the rest of their buckets. `expect` sees most
  /// items a little before their turn. It ends early if `may_take` refuses so many more.
  template <class Visit, class Expect, class MayTake>
  void drain(const double& limit, Visit&& visit, Expect&& expect, MayTake&& may_take) {
    constexpr std::size_t lead = 6;
    while (advance() && origin_ + static_cast<double>(current_) * width_ < limit) {
      List<Item>& bucket = ring_[current_ & mask_];
      // Rounding may add to the bucket meanwhile.
      for (std::size_t i = 0, end = 0; (end = bucket.size()) > i;) {
        if (!may_take(end - i)) return;
        for (; i < end; ++i) {
          if (i + lead < end) expect(bucket[i + lead]);
          visit(Item(bucket[i]));
        }
      }
      empty_current();
    }
  }

  /// The same, but `visit` gets up to `most` items at once, which last until it pushes. It ends
  /// early if that gives false.
  template <class Visit>
  void drain_in_batches(const double& limit, std::size_t most, Visit&& visit) {
    while (advance() && origin_ + static_cast<double>(current_) * width_ < limit) {
      const List<Item>& bucket = ring_[current_ & mask_];
      for (std::size_t done = 0, count = 0; done < bucket.size(); done += count) {
        count = std::min(bucket.size() - done, most);
        if (!visit(std::span(bucket.data() + done, count))) return;
      }
      hand_on_storage();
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

  /// A type of its own, since a store to a plain byte would make the search load all its state
  /// again.
  enum class Use : std::uint8_t { none, some };

  double place_of(double key) const { return (key - origin_) * per_width_; }

  [[GRIDROUTE_INLINE]] void add(double place, const Item& item) {
    const std::size_t slot = static_cast<std::int64_t>(place) & mask_;
    uses_[slot] = Use::some;
    ring_[slot].push_back(item);
  }

  [[GRIDROUTE_NOINLINE]] void push_far(double key, Item item) { far_.push({key, item}); }

  void begin_at(double key) {
    origin_ = key;
    current_ = 0;
    horizon_ = static_cast<double>(mask_ + 1);
  }

  /// Gives the storage of a full bucket that is done to the next that has barely begun. Otherwise
  /// the whole ring would grow as large, and push all else out of the caches.
  void hand_on_storage() {
    constexpr std::size_t full = 256;
    List<Item>& done = ring_[current_ & mask_];
    for (std::size_t ahead = 1; done.size() >= full && ahead <= mask_; ++ahead) {
      List<Item>& next = ring_[(current_ + ahead) & mask_];
      if (next.size() >= full / 4) continue;
      done.clear();
      for (const Item& item : next) done.push_back(item);
      std::swap(done, next);
    }
  }

  void empty_current() {
    ring_[current_ & mask_].clear();
    uses_[current_ & mask_] = Use::none;
  }

  /// Moves on to the first bucket in use. False if there is none.
  bool find_used() {
    const std::size_t from = current_ & mask_;
    const void* used = std::memchr(&uses_[from], 1, mask_ + 1 - from);
    if (used == nullptr) used = std::memchr(uses_.data(), 1, from);
    if (used == nullptr) return false;
    current_ += static_cast<std::int64_t>((static_cast<const Use*>(used) - &uses_[from]) & mask_);
    return true;
  }

  /// The same, with the far items too.
  [[GRIDROUTE_NOINLINE]] bool advance() {
    if (!find_used()) {
      if (far_.empty()) return false;
      begin_at(far_.top().key);
    }
    horizon_ = static_cast<double>(current_ + mask_ + 1);
    for (; !far_.empty() && place_of(far_.top().key) < horizon_; far_.pop()) {
      add(place_of(far_.top().key), far_.top().item);
    }
    return true;
  }

  std::vector<List<Item>> ring_;
  std::array<Use, most_buckets> uses_{};
  std::priority_queue<Far> far_;
  std::size_t mask_ = 0;
  double width_ = 1;
  double per_width_ = 1;
  /// Buckets count from the key `origin_`, and the ring holds those from `current_` up to
  /// `horizon_`.
  double origin_ = 0;
  std::int64_t current_ = 0;
  double horizon_ = 0;
};

}  // namespace gridroute::base
