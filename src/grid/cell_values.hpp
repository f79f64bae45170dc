#pragma once

#include <cstdint>
#include <variant>

#include "base/buffer.hpp"
#include "base/compiler.hpp"
#include "base/layers.hpp"

namespace gridroute::grid {

/// A number for each cell, row by row, in the precision in which it came.
using CellValues = std::variant<Buffer<float>, Buffer<double>>;

/// Reads them by `Shape::index_of`, whichever the precision. By default there are none.
class ValueView {
 public:
  ValueView() = default;
  explicit ValueView(const CellValues& values) {
    if (const auto* const narrow = std::get_if<Buffer<float>>(&values)) narrow_ = narrow->data();
    if (const auto* const wide = std::get_if<Buffer<double>>(&values)) wide_ = wide->data();
  }

  explicit operator bool() const { return narrow_ != nullptr || wide_ != nullptr; }
  double operator[](std::int64_t index) const {
    return narrow_ != nullptr ? narrow_[index] : wide_[index];
  }
  /// Calls `use` with a pointer to the first, which is null if there are none.
  template <class Use>
  [[GRIDROUTE_INLINE]] void visit(Use use) const {
    narrow_ != nullptr ? use(narrow_) : use(wide_);
  }
  void expect(std::int64_t index) const {
    if (narrow_ != nullptr) prefetch(&narrow_[index]);
    if (wide_ != nullptr) prefetch(&wide_[index]);
  }

 private:
  const float* narrow_ = nullptr;
  const double* wide_ = nullptr;
};

}  // namespace gridroute::grid
