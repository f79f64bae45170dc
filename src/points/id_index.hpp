#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace gridroute::points {

/// Finds points by id. Memory: 8 bytes an id.
class IdIndex {
 public:
  /// `ids` must outlive this.
  explicit IdIndex(std::span<const std::string> ids);

  /// Throws `InputError` unless exactly one point has this id.
  std::size_t find(std::string_view id) const;

 private:
  std::uint32_t bucket_of(std::string_view id) const;

  std::span<const std::string> ids_;
  /// Chains of rows with the same hash, in row order. Rows count from 1 here; 0 ends a chain.
  std::vector<std::uint32_t> first_;
  std::vector<std::uint32_t> next_;
};

}  // namespace gridroute::points
