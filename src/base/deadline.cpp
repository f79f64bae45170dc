#include "base/deadline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/compiler.hpp"
#include "base/layers.hpp"

namespace gridroute {

Stopped::Stopped(Status status)
    : std::runtime_error(status == Status::timed_out ? "the time ran out" : "the call was stopped"),
      status_(status) {}

CallOptions CallOptions::left_since(std::chrono::steady_clock::time_point began) const {
  const std::chrono::duration<double> gone = std::chrono::steady_clock::now() - began;
  // A bad timeout stays, for the call to refuse.
  return {trace, timeout >= 0 ? std::max(timeout - gone.count(), 0.0) : timeout, stop, progress};
}

namespace base {
namespace {

thread_local const Deadline* deadline_of_thread = nullptr;

}  // namespace

Deadline::Deadline(const CallOptions& call) : call_(call) {
  if (!(call.timeout >= 0)) {
    reject(about(OptionName::timeout), "the timeout must be 0 seconds or more, not ",
           fact("value", call.timeout));
  }
  if (std::isfinite(call.timeout)) began_ = std::chrono::steady_clock::now();
}

std::optional<Status> Deadline::passed() const {
  const auto seconds = [this] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  };
  if (status_ != Status::found) return status_;
  if (call_.stop.stop_requested()) return status_ = Status::stopped;
  if (std::isfinite(call_.timeout) && seconds() >= call_.timeout)
    return status_ = Status::timed_out;
  return std::nullopt;
}

void Deadline::report(const Progress& progress) const {
  if (call_.progress && std::this_thread::get_id() == caller_) call_.progress(progress);
}

DeadlineScope::DeadlineScope(const Deadline& deadline)
    : outer_(std::exchange(deadline_of_thread, &deadline)) {}

DeadlineScope::~DeadlineScope() { deadline_of_thread = outer_; }

// Inlined, it would be copied into every kernel.
[[GRIDROUTE_NOINLINE]] void check_deadline() {
  if (deadline_of_thread == nullptr) return;
  if (const std::optional<Status> status = deadline_of_thread->passed()) throw Stopped(*status);
}

[[GRIDROUTE_NOINLINE]] void report_progress(const Progress& progress) {
  if (deadline_of_thread != nullptr) deadline_of_thread->report(progress);
}

}  // namespace base
}  // namespace gridroute
