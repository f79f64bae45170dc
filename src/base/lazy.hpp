#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <string_view>

#include "base/out_of_memory.hpp"
#include "base/process_lock.hpp"

namespace gridroute::base {

/// A value that is built on first use. Its const calls are safe for many threads, and in the child
/// of a fork. `T` need be complete only where the value is built or dropped.
template <class T>
class Lazy {
 public:
  /// `name` says what it is, for people, and must outlive this.
  explicit Lazy(std::string_view name = "index") : name_(name) {}
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { drop(); }

  /// The first caller runs `build`, and the others wait for it. If it throws, the next one tries.
  template <class Build>
  const T& get(const Build& build) const {
    if (!used_.load(std::memory_order_acquire)) [[unlikely]]
      first_use(build);
    return *value_.load(std::memory_order_relaxed);
  }

  /// Replaces the value by what `build` gives, ahead of its first use.
  template <class Build>
  void preset(const Build& build) {
    drop();
    keep(build);
  }

  void drop() { take(); }
  /// Gives up the value, if there is one.
  std::unique_ptr<T> take() {
    used_ = false;
    return std::unique_ptr<T>(value_.exchange(nullptr));
  }

  std::string_view name() const { return name_; }
  /// Null unless there is a value.
  const T* peek() const { return value_.load(std::memory_order_acquire); }
  T* peek() { return value_.load(std::memory_order_acquire); }
  /// Whether `get` has given the value.
  bool used() const { return used_.load(std::memory_order_acquire); }
  /// How long the value took to build, once `peek` shows it.
  double seconds() const { return took_.count(); }

 private:
  template <class Build>
  void first_use(const Build& build) const {
    const std::scoped_lock lock(building_);
    if (peek() == nullptr) keep(build);
    used_.store(true, std::memory_order_release);
  }

  template <class Build>
  void keep(const Build& build) const {
    const auto began = std::chrono::steady_clock::now();
    T* const value = allocating_for(name_, [&] { return new T(build()); });
    took_ = std::chrono::steady_clock::now() - began;
    value_.store(value, std::memory_order_release);
  }

  std::string_view name_;
  mutable std::atomic<T*> value_ = nullptr;
  mutable std::atomic<bool> used_ = false;
  mutable ProcessLock building_;
  mutable std::chrono::duration<double> took_{};
};

}  // namespace gridroute::base
