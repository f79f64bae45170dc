#pragma once

#include <atomic>
#include <thread>

namespace gridroute::base {

int process_id();

/// A lock for long work that a fork cannot leave locked. A child has none of its parent's other
/// threads, so a mutex that one of them held would stay locked for good. This one notes the
/// holder's process, and any other process takes it as free.
class ProcessLock {
 public:
  /// Throws if this thread holds it already.
  void lock();
  void unlock() {
    thread_ = std::thread::id();
    holder_.store(0, std::memory_order_release);
  }

 private:
  std::atomic<int> holder_ = 0;
  std::atomic<std::thread::id> thread_;
};

}  // namespace gridroute::base
