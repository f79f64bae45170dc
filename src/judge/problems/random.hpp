#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "base/layers.hpp"

namespace gridroute::judge {

/// Random choices that are the same on every platform. The standard fixes its engines' output, but
/// not that of its distributions or its shuffle. Draw one value a statement, or inside braces:
/// compilers evaluate a call's arguments in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(engine_() % count));
  }

  /// True so many times in a hundred.
  bool chance(int percent) { return between(0, 99) < percent; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i)
      std::swap(items[i], items[between(0, i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace gridroute::judge
