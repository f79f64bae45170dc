#include "calls.hpp"

#include <algorithm>

#include "values.hpp"

namespace gridroute::python {

Call::Call(nb::handle timeout) : options_{.stop = Token{this}} {
  if (!timeout.is_none()) options_.timeout = number_from(timeout, "timeout");
}

bool Call::run_signal_handlers() {
  constexpr Clock::duration shortest_pause = std::chrono::milliseconds(15);
  // A busy thread keeps the GIL for 5 ms, and waiting for it is to take little of the search's
  // time.
  constexpr int pause_per_wait = 8;
  if (std::this_thread::get_id() != caller_) return false;
  const Clock::time_point now = Clock::now();
  if (due_ == Clock::time_point{}) due_ = now + shortest_pause;
  if (interrupted_ || now < due_) return interrupted_;
  const nb::gil_scoped_acquire held;
  const Clock::duration waited = Clock::now() - now;
  interrupted_ = held && PyErr_CheckSignals() != 0;
  due_ = Clock::now() + std::max(shortest_pause, pause_per_wait * waited);
  return interrupted_;
}

}  // namespace gridroute::python
