#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>

namespace gridroute {

/// Holds at most one value of each type, made on first use. Safe for many threads. It lets a grid
/// keep the indexes of searches that it knows nothing about.
class Cache {
 public:
  /// The value of type `T`. The first caller runs `make`, which may use the cache too; the others
  /// wait for it.
  template <class T, class Make>
  T& get(Make&& make) const {
    if (T* const value = find<T>()) return *value;
    Slot& slot = slots_.at(slot_of<T>());
    const std::scoped_lock lock(slot.making);
    if (!slot.owner) {
      slot.owner = std::shared_ptr<T>(new T(make()));
      slot.value.store(slot.owner.get(), std::memory_order_release);
    }
    return *static_cast<T*>(slot.owner.get());
  }

  /// The value of type `T` if it has been made, or null.
  template <class T>
  T* find() const {
    return static_cast<T*>(slots_.at(slot_of<T>()).value.load(std::memory_order_acquire));
  }

 private:
  struct Slot {
    std::atomic<void*> value = nullptr;
    std::shared_ptr<void> owner;
    std::mutex making;
  };

  template <class T>
  static std::size_t slot_of() {
    static const std::size_t slot = slots_taken++;
    return slot;
  }

  static inline std::atomic<std::size_t> slots_taken = 0;
  mutable std::array<Slot, 24> slots_;
};

}  // namespace gridroute
