// Runs a program on an input, and holds it to limits.
#pragma once

#include <array>
#include <csignal>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner/keeper.hpp"

namespace gridroute::judge {

/// One run of a program.
struct Run {
  Ending ending{};
  /// The beginning of standard output, and the end of standard error.
  std::string output{};
  std::string errors{};
  bool read_input = false;

  /// The last line of `errors` that is not blank, or nothing.
  std::string_view last_error() const;
};

/// Runs a command without a shell. No process outlives the run. Throws `InputError` if the command
/// cannot be started.
Run run_program(std::vector<std::string> command, std::string_view input, const Limits& limits);

/// Completes a sentence such as "The solution ...", for a run that passed a limit or did not exit
/// with 0.
std::string how_it_failed(const Ending& ending, const Limits& limits);

/// "0.25 s", "12 MB"
std::string in_seconds(double seconds);
std::string in_megabytes(std::int64_t bytes);

/// While one exists, Ctrl-C and its like end the program that is run rather than this process.
class Interrupts {
 public:
  Interrupts();
  Interrupts(const Interrupts&) = delete;
  Interrupts& operator=(const Interrupts&) = delete;
  ~Interrupts();

  /// If so, the last run may have been cut short.
  static bool came();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

  std::array<struct sigaction, signals.size()> earlier_actions_{};
};

}  // namespace gridroute::judge
