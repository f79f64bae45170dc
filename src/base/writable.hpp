#pragma once

#include <memory>
#include <utility>

namespace gridroute::base {

/// Copy on write, for one shared and constant object. It remembers the copy that it has made, which
/// may be changed in place for as long as nobody else holds it.
template <class T>
class Writable {
 public:
  /// The object that `shared` points to; or if that may not be changed, what `copy` gives, which
  /// `shared` then points to.
  template <class Copy>
  T& of(std::shared_ptr<const T>& shared, Copy copy) {
    // Letting go of this orders the caller's writes after the reads of all earlier holders.
    const std::shared_ptr<T> own = own_.lock();
    return own != nullptr && own == shared && own.use_count() == 2 ? *own : replace(shared, copy());
  }

  T& replace(std::shared_ptr<const T>& shared, const std::shared_ptr<T>& made) {
    own_ = made;
    shared = made;
    return *made;
  }

 private:
  std::weak_ptr<T> own_;
};

}  // namespace gridroute::base
