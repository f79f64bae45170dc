#pragma once

#include <algorithm>
#include <cstddef>
#include <thread>

#include "base/layers.hpp"

namespace gridroute::planner {

/// 0 is one a core. Far more threads than cores would only take memory.
inline std::size_t threads_to_use(int asked) {
  constexpr int most_threads = 1024;
  if (asked < 0 || asked > most_threads) {
    reject(about(OptionName::threads), "the number of threads must be from 0 to ", most_threads,
           ", not ", fact("value", asked));
  }
  if (asked == 1) return 1;
  const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
  return asked == 0 ? cores : std::min<std::size_t>(asked, std::max<std::size_t>(2 * cores, 8));
}

}  // namespace gridroute::planner
