#include "base/process_lock.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include "base/deadline.hpp"

namespace gridroute::base {

int process_id() {
#ifdef _WIN32
  return _getpid();
#else
  return getpid();
#endif
}

void ProcessLock::lock() {
  constexpr std::chrono::microseconds longest_pause{500};
  const int process = process_id();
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
