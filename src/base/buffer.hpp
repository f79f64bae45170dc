#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

namespace gridroute::base {

/// The same `count`. Throws `OutOfMemory` if no block can hold so many items of that size.
std::size_t addressable_count(std::uint64_t count, std::size_t size);
/// Zero-filled memory. A large block comes straight from the system, so pages that nobody touches
/// cost nothing, and in huge pages where the system has them. Throws `OutOfMemory`.
void* allocate_zeroed(std::uint64_t count, std::size_t size);
/// Replaces a block of `count` items by one of `new_count` that begins with them. A large block's
/// pages are moved, not copied. If it throws, the old block stands.
void* extend_zeroed(void* memory, std::size_t count, std::uint64_t new_count, std::size_t size);
/// Tells the system that little of a block will be touched, so that a very large one gets small
/// pages.
void expect_sparse_use(void* memory, std::size_t bytes);
void release_zeroed(void* memory, std::size_t bytes) noexcept;

/// A fixed array that starts as all zero bytes, without paying to write them.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  /// The size has 64 bits on any system, so that one too large for 32 is refused, and not cut down.
  explicit Buffer(std::uint64_t size)
      : items_(static_cast<T*>(allocate_zeroed(size, sizeof(T))),
               Release{static_cast<std::size_t>(size)}) {}

  /// One of which only thin lines will be touched.
  static Buffer sparse(std::uint64_t size) {
    Buffer buffer(size);
    expect_sparse_use(buffer.data(), buffer.size() * sizeof(T));
    return buffer;
  }

  Buffer clone() const {
    Buffer copy(size());
    std::copy_n(data(), size(), copy.data());
    return copy;
  }

  std::size_t size() const { return items_ ? items_.get_deleter().size : 0; }
  T* data() { return items_.get(); }
  const T* data() const { return items_.get(); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  std::span<T> span() { return {data(), size()}; }
  std::span<const T> span() const { return {data(), size()}; }

  /// Makes room for `size` items. If that takes a new block, the old contents are lost.
  void grow_to(std::uint64_t size) {
    if (size <= this->size()) return;
    items_.reset();
    *this = Buffer(size);
  }

  /// The same, but the contents stay.
  void extend_to(std::uint64_t size) {
    if (size <= this->size()) return;
    T* const items = static_cast<T*>(extend_zeroed(data(), this->size(), size, sizeof(T)));
    std::ignore = items_.release();
    items_ = {items, Release{static_cast<std::size_t>(size)}};
  }

 private:
  struct Release {
    std::size_t size;
    void operator()(T* items) const noexcept { release_zeroed(items, size * sizeof(T)); }
  };

  std::unique_ptr<T, Release> items_{nullptr, Release{0}};
};

/// The memory that some vectors or buffers hold.
template <class... Arrays>
std::size_t bytes_of(const Arrays&... arrays) {
  return ((arrays.size() * sizeof(*arrays.data())) + ...);
}

}  // namespace gridroute::base
