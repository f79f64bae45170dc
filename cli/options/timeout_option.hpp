#pragma once

#include <chrono>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "gridroute/call.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --timeout, which all of a command's calls of the library share.
class TimeoutOption {
 public:
  void declare(
      Options& options,
      std::string help = "Give up with the status timed_out so long after the files are read") {
    options.section("Giving up");
    options.value(flag_of(OptionName::timeout), "SECONDS", std::move(help), store_number(seconds_));
  }

  /// `call` with the time that is left. That counts from the first of these.
  CallOptions limit(CallOptions call = {}) {
    if (!began_) began_ = std::chrono::steady_clock::now();
    call.timeout = seconds_;
    return call.left_since(*began_);
  }

 private:
  double seconds_ = std::numeric_limits<double>::infinity();
  std::optional<std::chrono::steady_clock::time_point> began_;
};

}  // namespace gridroute::cli
