#pragma once

#include <array>
#include <csignal>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner/keeper.hpp"

namespace gridroute::judge {

/// One run of a solution.
struct Run {
  Ending ending{};
  /// The beginning of standard output, and the end of standard error.
  std::string output{};
  std::string errors{};
  bool read_input = false;
};

/// Runs a command, without a shell, on one input after another. No process outlives its run.
/// While a runner exists, Ctrl-C and its like end the run rather than this process.
class Runner {
 public:
  Runner(std::vector<std::string> command, const Limits& limits);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Throws `InputError` if the command cannot be started.
  Run run(std::string_view input);
  /// Whether such a signal has come. If so, the last run may have been cut short.
  static bool interrupted();

 private:
  static constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};

  Ending run_under_keeper(Channels channels);

  std::vector<std::string> command_;
  Limits limits_;
  std::array<struct sigaction, interrupts.size()> earlier_actions_{};
};

}  // namespace gridroute::judge
