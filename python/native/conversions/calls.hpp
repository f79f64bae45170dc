// Runs a search without the GIL, and lets its timeout or Ctrl-C end it.
#pragma once

#include <chrono>
#include <thread>

#include "gridroute/call.hpp"
#include "module.hpp"

namespace gridroute::python {

class Call {
 public:
  /// `timeout` is in seconds, or None.
  explicit Call(nb::handle timeout);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() = default;

  /// Gives `search(options)`, which must touch no Python object; or raises what a signal handler
  /// did.
  template <class Search>
  auto run(const Search& search) try {
    auto result = without_gil([&] { return search(options_); });
    if (interrupted_) throw nb::python_error();
    return result;
  } catch (const Stopped&) {
    if (interrupted_) throw nb::python_error();
    throw;
  }

  /// For the calling thread.
  bool interrupted() const { return interrupted_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Token {
    bool stop_requested() const { return call->run_signal_handlers(); }

    Call* call;
  };

  /// Does so now and then, on the calling thread alone. True once one has raised.
  bool run_signal_handlers();

  CallOptions options_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point due_;
  /// False once the caller has turned out not to be the main thread, which alone runs handlers.
  bool gets_signals_ = true;
  bool interrupted_ = false;
};

}  // namespace gridroute::python
