#pragma once

#include <atomic>
#include <memory>
#include <string_view>

#include "base/lazy.hpp"

namespace gridroute::base {

/// A `Lazy` value that may fall out of date. Its next use then builds on the outdated one.
template <class T>
class Renewable : public Lazy<T> {
 public:
  explicit Renewable(std::string_view name) : Lazy<T>(name) {}
  Renewable(const Renewable&) = delete;
  Renewable& operator=(const Renewable&) = delete;
  ~Renewable() { take_outdated(); }

  /// `renew` gets the outdated value, or null.
  template <class Renew>
  const T& get(const Renew& renew) const {
    return Lazy<T>::get([&] {
      is_unfinished_ = true;
      T value = renew(take_outdated());
      is_unfinished_ = false;
      return value;
    });
  }

  /// Whether the last renewal was stopped, or is still under way, here or in what this was copied
  /// from. The next then begins from nothing.
  bool is_unfinished() const { return is_unfinished_; }

  /// Gives the outdated value, or null if there has never been one.
  T* outdate() {
    if (std::unique_ptr<T> value = this->take()) put_outdated(std::move(value));
    return outdated_;
  }

  void drop() {
    Lazy<T>::drop();
    take_outdated();
  }

  /// Takes a copy of the other's value as its outdated one. It never waits for the other's users:
  /// one of them that renews it meanwhile begins from nothing.
  void copy_from(const Renewable& other) {
    std::unique_ptr<T> borrowed = other.take_outdated();
    if (const T* const value = borrowed ? borrowed.get() : other.peek())
      put_outdated(std::make_unique<T>(value->clone()));
    is_unfinished_ = outdated_ == nullptr && other.is_unfinished_;
    if (borrowed) other.put_outdated(std::move(borrowed));
  }

 private:
  std::unique_ptr<T> take_outdated() const {
    return std::unique_ptr<T>(outdated_.exchange(nullptr));
  }
  void put_outdated(std::unique_ptr<T> value) const { delete outdated_.exchange(value.release()); }

  mutable std::atomic<T*> outdated_ = nullptr;
  mutable std::atomic<bool> is_unfinished_ = false;
};

}  // namespace gridroute::base
