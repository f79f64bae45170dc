#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/buffer.hpp"
#include "base/compiler.hpp"

namespace gridroute::base {

/// A `std::vector` of plain data that may get very large. It grows without copying itself, so
/// without a pause or a peak in memory, and says how much it asked for if it cannot.
template <class T>
class List {
 public:
  List() = default;
  List(List&& other) noexcept
      : items_(std::move(other.items_)),
        size_(std::exchange(other.size_, 0)),
        room_(std::exchange(other.room_, 0)) {}
  List& operator=(List&& other) noexcept {
    items_ = std::move(other.items_);
    size_ = std::exchange(other.size_, 0);
    room_ = std::exchange(other.room_, 0);
    return *this;
  }
  ~List() = default;

  List clone() const {
    List copy;
    copy.reserve(size_);
    std::copy_n(data(), size_, copy.data());
    copy.size_ = size_;
    return copy;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return items_.data(); }
  const T* data() const { return items_.data(); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  T& back() { return items_[size_ - 1]; }

  [[GRIDROUTE_INLINE]] void push_back(T item) {
    if (size_ == room_) [[unlikely]]
      grow(size_ + 1);
    items_[size_++] = item;
  }
  /// Adds an item for the caller to fill in.
  T& extend() {
    reserve(size_ + 1);
    return items_[size_++];
  }
  /// Adds `count` copies of `item`.
  void append(std::size_t count, T item) {
    reserve(size_ + count);
    std::fill_n(data() + size_, count, item);
    size_ += count;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  void reserve(std::size_t size) {
    if (size > room_) [[unlikely]]
      grow(size);
  }

 private:
  [[GRIDROUTE_NOINLINE]] void grow(std::size_t size) {
    items_.extend_to(std::max({size, 2 * room_, std::size_t{16}}));
    room_ = items_.size();
  }

  Buffer<T> items_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

}  // namespace gridroute::base
