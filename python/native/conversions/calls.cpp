#include "conversions/calls.hpp"

#include <algorithm>

#include "conversions/values.hpp"

namespace gridroute::python {
namespace {

bool is_main_thread() {
  const nb::object main = nb::module_::import_("threading").attr("main_thread")();
  return nb::cast<unsigned long>(main.attr("ident")) == PyThread_get_thread_ident();
}

}  // namespace

Call::Call(nb::handle timeout) : options_{.stop = Token{this}} {
  if (!timeout.is_none()) options_.timeout = number_from(timeout, "timeout");
}

bool Call::run_signal_handlers() {
  constexpr Clock::duration shortest_pause = std::chrono::milliseconds(15);
  // A busy thread keeps the GIL for 5 ms, and waiting for it is to take little of the search's
  // time.
  constexpr int pause_per_wait = 8;
  if (std::this_thread::get_id() != caller_ || !gets_signals_) return false;
  const Clock::time_point now = Clock::now();
  if (due_ == Clock::time_point{}) due_ = now + shortest_pause;
  if (interrupted_ || now < due_) return interrupted_;
  const nb::gil_scoped_acquire held;
  const Clock::duration waited = Clock::now() - now;
  try {
    if (held && PyErr_CheckSignals() != 0) throw nb::python_error();
    gets_signals_ = held && is_main_thread();
  } catch (nb::python_error& raised) {
    // A handler may also have run within the Python code above.
    raised.restore();
    interrupted_ = true;
  }
  due_ = Clock::now() + std::max(shortest_pause, pause_per_wait * waited);
  return interrupted_;
}

}  // namespace gridroute::python
