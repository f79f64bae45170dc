// The keeper is a process that stands between gridroute and one run of a solution. It starts the
// solution, holds it to its limits, and ends it with all that it started.
//
// The solution is its only child, and it adopts the solution's orphans. So whatever is below the
// keeper comes from the solution, which gridroute could not say of its own children. It signals
// only the solution's group and its own children, before it has waited for them, while their
// numbers cannot have passed to another process.
#pragma once

#include <cstdint>

#include "judge/runner/process_tree.hpp"

namespace gridroute::judge {

struct Limits {
  /// Of the processor, for all threads and children together.
  double seconds = 2;
  std::int64_t bytes = std::int64_t{512} << 20;

  std::int64_t output_bytes = 1 << 20;

  /// How long a solution may wait rather than work. Waiting for a processor does not count.
  double idle_seconds() const { return 2 * seconds + 1; }

  /// Standard error gets more, since tracing there is no mistake.
  static constexpr std::int64_t error_bytes = 64 << 20;
};

/// The limit that a run went past.
enum class Breach : std::uint8_t { none, time, idleness, memory, output };

/// The descriptors that a keeper works with.
struct Channels {
  /// What becomes the solution's standard streams.
  int input;
  int output;
  int errors;
  /// A socket for the `Ending`. When its other side shuts, for whatever reason, the run is ended.
  int lifeline;
};

/// How a run went.
struct Ending {
  /// The `errno` of a failure to start the command, or 0.
  int start_error = 0;
  /// As from `waitpid`.
  int status = 0;
  Breach breach = Breach::none;
  /// The total time and the peak memory.
  Usage usage{};
  /// Whether the solution exited while processes that it started ran on.
  bool left_children = false;
};

/// Turns a newly forked process into the keeper of `arguments`, which end in a null pointer.
[[noreturn]] void become_keeper(char* const* arguments, const Limits& limits,
                                const Channels& channels) noexcept;

}  // namespace gridroute::judge
