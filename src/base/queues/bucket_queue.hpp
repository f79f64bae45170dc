// A priority queue for keys that rise by a bounded amount at each step (Dial, 1969).
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridroute::base {

/// Gives items bucket by bucket, and within one in the order of their coming. That is exact for a
/// search in which each step raises the key by at least a bucket's width.
template <class Item>
class BucketQueue {
 public:
  /// For keys from `first_key` on that rise by `least_rise` to `greatest_rise` a step.
  void clear(double first_key, double least_rise, double greatest_rise) {
    for (; waiting_ > 0; ++current_) empty(bucket_at(current_));
    width_ = least_rise;
    per_width_ = 1 / least_rise;
    mask_ = std::bit_ceil(static_cast<std::size_t>(greatest_rise * per_width_) + 4) - 1;
    if (ring_.size() <= mask_) ring_.resize(mask_ + 1);
    current_ = number_for(first_key);
  }

  void push(double key, const Item& item) {
    bucket_at(number_for(key)).push_back(item);
    ++waiting_;
  }

  /// Visits the items whose key is below `limit`, and the rest of their buckets. `expect` sees most
  /// items a little before their turn.
  template <class Visit, class Expect>
  void drain(const double& limit, Visit&& visit, Expect&& expect) {
    constexpr std::size_t lead = 6;
    for (; waiting_ > 0 && static_cast<double>(current_) * width_ < limit; ++current_) {
      std::vector<Item>& bucket = bucket_at(current_);
      // Rounding may add to the bucket meanwhile. NOLINTNEXTLINE(modernize-loop-convert)
      for (std::size_t i = 0; i < bucket.size(); ++i) {
        if (i + lead < bucket.size()) expect(bucket[i + lead]);
        visit(Item(bucket[i]));
      }
      empty(bucket);
    }
  }

 private:
  std::int64_t number_for(double key) const { return static_cast<std::int64_t>(key * per_width_); }
  std::vector<Item>& bucket_at(std::int64_t number) { return ring_[number & mask_]; }
  void empty(std::vector<Item>& bucket) {
    waiting_ -= bucket.size();
    bucket.clear();
  }

  std::vector<std::vector<Item>> ring_;
  std::size_t mask_ = 0;
  double width_ = 1;
  double per_width_ = 1;
  std::int64_t current_ = 0;
  std::size_t waiting_ = 0;
};

}  // namespace gridroute::base
