#include "base/process_lock.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

#include <unistd.h>

#include "base/deadline.hpp"

namespace gridroute::base {

void ProcessLock::lock() {
  constexpr std::chrono::microseconds longest_pause{500};
  const int process = getpid();
  std::chrono::microseconds pause{10};
  while (holder_.exchange(process, std::memory_order_acquire) == process) {
    if (thread_ == std::this_thread::get_id()) {
      throw std::logic_error(
          "a signal handler or a stop token needs an index that its own thread is building");
    }
    check_deadline();
    std::this_thread::sleep_for(pause);
    pause = std::min(2 * pause, longest_pause);
  }
  thread_ = std::this_thread::get_id();
}

}  // namespace gridroute::base
