#include "base/process_lock.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include <unistd.h>

#include "base/deadline.hpp"

namespace gridroute::base {

void ProcessLock::lock() {
  constexpr std::chrono::microseconds longest_pause{500};
  const int process = getpid();
  std::chrono::microseconds pause{10};
  while (holder_.exchange(process, std::memory_order_acquire) == process) {
    check_deadline();
    std::this_thread::sleep_for(pause);
    pause = std::min(2 * pause, longest_pause);
  }
}

}  // namespace gridroute::base
