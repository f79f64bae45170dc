#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "gridroute/call.hpp"

namespace gridroute::cli {

/// Shows how a long job gets on, if standard error is a terminal. A short job shows nothing.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// `call`, reporting to this.
  CallOptions watching(CallOptions call);
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  void show(const Progress& progress);

  /// What is being counted, and since when.
  std::string_view what_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_report_ = began_;
  Clock::time_point last_drawn_ = began_;
  /// Empty if there is none.
  std::string bar_;
};

}  // namespace gridroute::cli
