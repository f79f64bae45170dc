// Ends a call early. A public call makes a `Deadline` and has its threads obey it; any loop below
// that may run for long then looks at it through an `Effort`, with no need to be handed it.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <thread>

#include "gridroute/call.hpp"

namespace gridroute::base {

/// The timeout and the stop token of one call. Once it has passed, it has for all threads.
class Deadline {
 public:
  /// The time counts from now, and `call` must outlive this. Throws `InputError` on a bad timeout.
  explicit Deadline(const CallOptions& call);

  /// `timed_out` or `stopped`; nothing if the call may go on.
  std::optional<Status> passed() const;
  /// Tells the call's listener, unless this is another thread than the calling one.
  void report(const Progress& progress) const;

 private:
  const CallOptions& call_;
  std::chrono::steady_clock::time_point began_;
  std::thread::id caller_ = std::this_thread::get_id();
  mutable std::atomic<Status> status_ = Status::found;
};

/// While it lasts, `check_deadline` on this thread looks at `deadline`.
class DeadlineScope {
 public:
  explicit DeadlineScope(const Deadline& deadline);
  DeadlineScope(const DeadlineScope&) = delete;
  DeadlineScope& operator=(const DeadlineScope&) = delete;
  ~DeadlineScope();

 private:
  const Deadline* outer_;
};

/// Throws `Stopped` if this thread has a deadline, and that has passed.
void check_deadline();

/// Reports to this thread's deadline, if it has one.
void report_progress(const Progress& progress);

/// Tells how many of a grid's cells a field has settled, if they are so many that it takes a while.
class Headway {
 public:
  explicit Headway(std::int64_t cells) : total_(cells) {}

  void add(std::int64_t cells) {
    done_ += cells;
    if (done_ < next_report_) return;
    next_report_ = done_ + between_reports;
    report_progress({"cells", std::min(done_, total_), total_});
  }

 private:
  static constexpr std::int64_t between_reports = 1 << 20;

  std::int64_t total_;
  std::int64_t done_ = 0;
  std::int64_t next_report_ = between_reports;
};

/// Calls `task` under the deadline of `call`.
template <class Task>
auto with_deadline(const CallOptions& call, const Task& task) {
  const Deadline deadline(call);
  const DeadlineScope scope(deadline);
  return task();
}

}  // namespace gridroute::base
